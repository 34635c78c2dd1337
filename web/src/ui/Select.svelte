<script lang="ts" generics="T extends string | number">
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    text?: (option: T) => string;
    hideLabel?: boolean;
  }
  let { label, options, value = $bindable(), text = String, hideLabel }: Props = $props();
  const id = $props.id();
</script>

<div class="field grow">
  <span class={{ unseen: hideLabel }}><label for={id}>{label}</label></span>
  <div>
    <select {id} bind:value>
      {#each options as option (option)}<option value={option}>{text(option)}</option>{/each}
    </select>
    <i><Icon name="forward" size={15} /></i>
  </div>
</div>

<style>
  .field,
  div div {
    position: relative;
    min-width: 0;
  }
  /* The list itself stays the system's, which is what a thumb and a screen reader know. */
  div select {
    width: 100%;
    height: 46px;
    padding: 0 24px 0 12px;
    border-color: transparent;
    border-radius: 13px;
    background: var(--sunken);
    font-weight: 600;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  select:hover {
    border-color: var(--link);
  }
  i {
    position: absolute;
    top: 50%;
    right: 8px;
    display: flex;
    color: var(--link);
    translate: 0 -50%;
    rotate: 90deg;
    pointer-events: none;
  }
</style>

<script lang="ts" generics="T extends string | number">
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
  <select {id} bind:value>
    {#each options as option (option)}<option value={option}>{text(option)}</option>{/each}
  </select>
</div>

<style>
  .field {
    position: relative;
    min-width: 0;
  }
  select {
    width: 100%;
    height: 46px;
  }
</style>

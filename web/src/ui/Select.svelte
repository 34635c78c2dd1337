<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    text?: (option: T) => string;
  }
  let { label, options, value = $bindable(), text = String }: Props = $props();
  const id = $props.id();
</script>

<div class="field grow">
  <span><label for={id}>{label}</label></span>
  <select {id} bind:value>
    {#each options as option (option)}<option value={option}>{text(option)}</option>{/each}
  </select>
</div>

<style>
  select {
    width: 100%;
  }
</style>

<script lang="ts">
  import Icon, { type IconName } from "./Icon.svelte";

  let { icon, label, onclick }: { icon: IconName; label: string; onclick: () => void } = $props();
</script>

<button type="button" aria-label={label} title={label} {onclick}><Icon name={icon} /></button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 44px;
    border-radius: 12px;
  }
  button:hover {
    background: #8882;
  }
</style>

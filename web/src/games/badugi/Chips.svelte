<script lang="ts">
  import { money } from "../../i18n.svelte";

  let { amount }: { amount: number } = $props();
</script>

<span><i></i>{money(amount)}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.5em 0.1em 0.15em;
    border-radius: 1em;
    background: var(--plate);
    font-weight: 700;
  }
  i {
    width: 1.25em;
    height: 1.25em;
    border-radius: 50%;
    background:
      radial-gradient(var(--accent) 38%, #a87a1f 40% 46%, #0000 48%),
      repeating-conic-gradient(var(--accent) 0 36deg, #fff 0 60deg);
    box-shadow: 0 2px 0 #8a6214;
  }
</style>

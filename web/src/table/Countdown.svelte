<script lang="ts">
  import { duration } from "../i18n.svelte";

  let { deadline }: { deadline: number } = $props();
  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.ceil((deadline - now) / 1000)));
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" class={{ urgent: seconds <= 5 }}>
  {seconds < 100 || seconds >= 3600
    ? duration(seconds, "short")
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
</span>

<style>
  span {
    padding: 3px 8px;
    border-radius: 12px;
    background: var(--plate);
    color: #fff;
    font-size: 0.85em;
    font-weight: 700;
    white-space: nowrap;
  }
  .urgent {
    background: #c5281c;
  }
</style>

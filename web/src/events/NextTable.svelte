<!-- Takes a player from an event's finished table to their next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { replaceRoute } from "../route.svelte";
  import { followEvent, visited } from "./following.svelte";

  // Long enough to see how the last deal ended.
  const LINGER = 3000;
  let { event, code }: { event: string; code: string } = $props();
  const followed = untrack(() => followEvent(event));
  const next = $derived(followed.value?.your_table);

  $effect(() => {
    if (!next || next === code.toUpperCase()) return;
    const timer = setTimeout(() => (visited.add(next), replaceRoute(`t/${next}`)), LINGER);
    return () => clearTimeout(timer);
  });
</script>

<!-- Takes a player from an event's finished table to their next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n.svelte";
  import { replaceRoute } from "../route.svelte";
  import { followEvent, visited } from "./following.svelte";
  import { outcomeText, stageText } from "./words";

  // Long enough to see how the last deal ended.
  const LINGER = 3000;
  /** `isOut` is the table's word, which comes sooner than the event's. */
  let { event, code, isOut }: { event: string; code: string; isOut?: boolean } = $props();
  const followed = untrack(() => followEvent(event));
  const night = $derived(followed.value);
  const isIn = $derived(night?.standings.some(({ name, status }) => name === night.you && status === "in"));
  const isLast = $derived(!night?.blinds && night?.round === night?.plan.rounds);
  const next = $derived(followed.value?.your_table);

  $effect(() => {
    if (!next || next === code.toUpperCase()) return;
    const timer = setTimeout(() => (visited.add(next), replaceRoute(`t/${next}`)), LINGER);
    return () => clearTimeout(timer);
  });
</script>

{#if night?.phase === "finished"}<strong>{outcomeText(night).join(" · ")}</strong>
{:else if isOut || (night && !isIn)}{t("event.out")}
{:else if night}{stageText(night)} · {t(isLast ? "event.other-tables" : "event.moving")}{/if}

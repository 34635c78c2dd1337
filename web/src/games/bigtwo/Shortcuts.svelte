<!-- A button for each kind of set in the hand. Each tap selects the next such set, of those that can be played. -->
<script lang="ts">
  import type { HeldSet } from "../../../generated/messages";
  import { capital, t } from "../../i18n.svelte";

  let { sets, chosen, onpick }: { sets: HeldSet[]; chosen?: HeldSet; onpick: (cards: string[]) => void } =
    $props();
  const kinds = $derived([...new Set(sets.map(({ kind }) => kind))].filter((kind) => kind !== "single"));

  function options(kind: string) {
    const all = sets.filter((set) => set.kind === kind);
    const playable = all.filter((set) => !set.refusal);
    return playable.length ? playable : all;
  }

  function pickNext(kind: string) {
    const all = options(kind);
    onpick(all[all.indexOf(chosen!) + 1]?.cards ?? []);
  }
</script>

{#each kinds as kind (kind)}
  <button
    class={["button small", { closed: options(kind)[0].refusal }]}
    aria-pressed={chosen?.kind === kind}
    onclick={() => pickNext(kind)}
  >
    {capital(t(`kind.${kind}`))} <small>{options(kind).length}</small>
  </button>
{/each}

<style>
  button {
    flex: none;
    gap: 5px;
  }
  .closed[aria-pressed="false"] {
    border-color: transparent;
    background: var(--plate);
    color: var(--soft);
    font-weight: 400;
  }
</style>

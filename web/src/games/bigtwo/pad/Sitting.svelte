<!-- Who sat for a deal, where more people play than the table holds. -->
<script lang="ts">
  import { list, t } from "../../../i18n.svelte";

  interface Props {
    names: string[];
    seats: number[];
    /** Who sat for the deal before, and who is next in the usual rotation. */
    last?: number[];
    rotation?: number[];
  }
  let { names, seats = $bindable(), last, rotation }: Props = $props();
  const coming = $derived(rotation?.filter((who) => !last?.includes(who)) ?? []);
  const going = $derived(last?.filter((who) => !rotation?.includes(who)) ?? []);
  const named = (people: number[]) => list(people.map((who) => names[who]));
  const toggle = (who: number) =>
    (seats = [...names.keys()].filter((other) => seats.includes(other) !== (other === who)));
</script>

{#snippet shortcut(text: string, sitting: number[])}
  <button class="button small" aria-pressed={`${seats}` === `${sitting}`} onclick={() => (seats = sitting)}>
    {text}
  </button>
{/snippet}

<div class="stack" role="group" aria-label={t("pad.who-sat")}>
  {#if last && coming.length}
    <div class="fields" style:--least="8rem">
      {@render shortcut(t("pad.same-players"), last)}
      {@render shortcut(t("pad.rotate", { names: named(coming), others: named(going) }), rotation!)}
    </div>
  {/if}
  <details open={!last}>
    <summary>{t("pad.who-sat")}</summary>
    <div class="row wrap">
      {#each names as name, who (who)}
        <button class="button small" aria-pressed={seats.includes(who)} onclick={() => toggle(who)}>
          {name}
        </button>
      {/each}
    </div>
  </details>
</div>

<style>
  .stack {
    gap: 0;
    margin-bottom: -6px;
  }
  .wrap {
    gap: 6px;
    padding-bottom: 8px;
  }
  button {
    overflow-wrap: anywhere;
  }
</style>

<!-- A player: what is in front of them, their plate, and a line of status. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { fade } from "svelte/transition";
  import { preferences } from "../device/preferences.svelte";
  import type { TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Avatar from "./Avatar.svelte";
  import { place, timed } from "./motion";
  import { absenceText, chairName } from "./words";

  interface Props {
    table: TableState;
    chair: number;
    figure: string;
    out?: boolean;
    won?: boolean;
    above?: Snippet;
    below?: Snippet;
    /** On the plate's corner. */
    badge?: Snippet;
  }
  let { table, chair, figure, out, won, above, below, badge }: Props = $props();
  const who = $derived(table.chairs[chair]);
  const name = $derived(chairName(table, chair));
  const emoteNumber = $derived(table.emote?.chair === chair ? table.emote.number : 0);

  let emote = $state("");
  let heard: number | undefined;
  $effect(() => {
    const isNew = heard !== undefined && emoteNumber > heard;
    heard = Math.max(heard ?? 0, emoteNumber);
    if (!isNew || preferences.muted.includes(who.name)) return;
    emote = t(`emote.${table.emote!.emote}`);
    setTimeout(() => (emote = ""), 2500);
  });
</script>

<div class="seat" role="group" aria-label={who.empty ? t("seat.empty") : name} data-chair={chair}>
  {#if who.empty}
    <div class="plate empty">{t("seat.empty")}</div>
  {:else}
    {#if above}<div class="above">{@render above()}</div>{/if}
    <div
      class={["plate", { turn: table.turn === chair, won, out: out || !who.dealt }]}
      {@attach place(`chair ${chair}`)}
    >
      <div class="face">
        <Avatar {chair} name={who.name} bot={!who.name && chair !== table.you} />
      </div>
      <div class="grow">
        <div class={["name one-line", { typed: who.name && chair !== table.you }]}>{name}</div>
        <div class="figure one-line">{figure}</div>
      </div>
      {#if (who.bot || who.program) && table.company}<div class="badge bot">{t("seat.is-bot")}</div>{/if}
      {#if badge}<div class="badge">{@render badge()}</div>{/if}
      {#if emote}<div class="emote" role="status" transition:fade={{ duration: timed(150) }}>
          {emote}
        </div>{/if}
    </div>
    <div class="below">
      {#if who.away}<span class="tag">{absenceText(table, chair)}</span>
      {:else if who.ready}<span class="tag">{t("seat.ready")}</span>
      {:else}{@render below?.()}{/if}
    </div>
  {/if}
</div>

<style>
  .seat {
    width: var(--seat);
    font-size: max(11px, var(--seat) * 0.118);
    line-height: 1.2;
  }
  .above,
  .below {
    display: flex;
    justify-content: center;
    gap: 0.25em;
  }
  .above {
    align-items: end;
    min-height: 2.7em;
    padding-bottom: 0.2em;
  }
  .below {
    align-items: start;
    height: 1.7em;
    padding-top: 0.2em;
  }
  .plate {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;
    height: 3.1em;
    padding: 0 0.3em;
    border-radius: 1.6em;
    background: var(--plate);
    box-shadow:
      0 0 0 1px #ffffff1f,
      0 3px 8px #0003;
    transition: box-shadow 0.2s;
  }
  .empty {
    justify-content: center;
    border: 1px dashed var(--line);
    background: none;
    box-shadow: none;
    color: var(--soft);
  }
  .turn,
  .won {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 18px #f2bd5588;
  }
  .out {
    box-shadow: none;
  }
  .out .face {
    opacity: 0.35;
    filter: grayscale(1);
  }
  .out .figure {
    color: var(--soft);
    font-weight: 400;
  }
  .face {
    flex: none;
    width: 2.5em;
  }
  .badge {
    position: absolute;
    bottom: -0.15em;
    left: -0.1em;
    display: flex;
  }
  .bot {
    inset: -0.55em auto auto -0.1em;
    padding: 0 0.35em;
    border-radius: 0.5em;
    background: #24487a;
    font-size: 11px;
    font-weight: 700;
  }
  .name {
    color: var(--soft);
  }
  .figure {
    font-size: 1.02em;
    font-weight: 700;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    .plate {
      gap: 0.25em;
      padding: 0 0.2em;
    }
    .face {
      width: 2.1em;
    }
  }
  .emote {
    position: absolute;
    z-index: 3;
    bottom: 105%;
    left: 50%;
    padding: 5px 10px;
    border-radius: 12px;
    background: #fff;
    color: #1d2622;
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
  }
  .seat :global(.tag) {
    padding: 0.12em 0.45em;
    border-radius: 1em;
    background: var(--plate);
    font-size: max(11px, 0.92em);
    font-weight: 600;
    white-space: nowrap;
  }
  .seat :global(.tag.warning) {
    background: #c5281c;
  }
</style>

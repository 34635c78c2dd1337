<!-- One hand of the calculator, and its chances. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import type { Odds } from "../../../generated/messages";
  import { percent, rankText, t } from "../../i18n.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Select from "../../ui/Select.svelte";
  import { KEEPS, RANGES, type Hand } from "./odds";

  interface Props {
    hand: Hand;
    number: number;
    active: boolean;
    odds?: Odds["hands"][number];
    onchoose: () => void;
    onremove?: () => void;
  }
  let { hand = $bindable(), number, active, odds, onchoose, onremove }: Props = $props();
  const kindText = (kind: string) =>
    kind in RANGES ? t(RANGES[kind].key, { rank: rankText(RANGES[kind].rank) }) : t(`odds.${kind}`);
  const keepText = (keep: string) =>
    keep.includes("/")
      ? t("odds.keep-steps", { ranks: rankText(keep) })
      : keep.length > 1
        ? t(`odds.keep-${keep}`)
        : t("odds.keep-rank", { rank: rankText(keep) });
</script>

<section class={["panel", { active }]} aria-label={t("odds.hand", { number })}>
  <div class="row">
    <button class="grow cards" aria-pressed={active} onclick={onchoose}>
      <span class="unseen">{t("odds.hand", { number })}</span>
      {#if hand.kind === "cards" && hand.cards.length}<Cards cards={hand.cards} size={30} />
      {:else}<span class="soft">{hand.kind === "cards" ? t("odds.pick") : kindText(hand.kind)}</span>{/if}
    </button>
    <p class="share">
      <strong>{odds ? percent(odds.win, 2) : "…"}</strong>
      <span class="soft">
        {odds?.margin ? `±${percent(odds.margin, 1)} · ` : ""}{t("odds.tie", {
          share: percent(odds?.tie ?? 0, 2),
        })}
      </span>
    </p>
    {#if onremove}<IconButton icon="close" label={t("odds.remove")} onclick={onremove} />{/if}
  </div>
  <div class="bar"><i style:width={percent(odds?.win ?? 0, 2)}></i></div>
  <div class="choices">
    <Select
      label={t("odds.holds")}
      hideLabel
      options={["cards", "random", "typed", ...Object.keys(RANGES)]}
      bind:value={hand.kind}
      text={kindText}
    />
    <Select label={t("odds.rule")} hideLabel options={KEEPS} bind:value={hand.keep} text={keepText} />
  </div>
  {#if hand.kind === "typed"}
    <input
      aria-label={t("odds.range")}
      placeholder={t("odds.range")}
      maxlength="200"
      autocapitalize="off"
      spellcheck="false"
      bind:value={hand.typed}
    />
  {/if}
  {#if odds?.outs}
    <p class="soft">
      {t("odds.outs", { n: odds.outs.length })}
      {#if odds.outs.length}<Cards cards={odds.outs} size={17} />{/if}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    padding: 10px 12px;
  }
  .active {
    border-color: var(--link);
    box-shadow: 0 0 0 1px var(--link);
  }
  .cards {
    position: relative;
    min-height: 44px;
    text-align: left;
  }
  .share {
    display: grid;
    line-height: 1.2;
    text-align: right;
  }
  strong {
    font-size: 1.35rem;
  }
  .bar,
  i {
    display: block;
    height: 5px;
    border-radius: 3px;
    background: var(--sunken);
  }
  i {
    background: var(--link);
    transition: width 0.3s;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 6px;
  }
</style>

<!-- How much to bet, in the games where that is a choice. -->
<script lang="ts">
  import type { BadugiView } from "../../../generated/messages";
  import { inChips, inUnits, money, t, viewing } from "../../i18n.svelte";

  let {
    view,
    total = $bindable(),
    onconfirm,
  }: { view: BadugiView; total: number | null; onconfirm: () => void } = $props();
  const [least, most] = $derived(view.raise_range ?? [0, 0]);
</script>

<div class={["sizer", { gone: !view.raise_range }]}>
  <div class="row sizes">
    {#each view.sizes as size (size.name)}
      <button class="button small" aria-pressed={total === size.total} onclick={() => (total = size.total)}>
        {t(`size.${size.name}`)} <small>{money(size.total)}</small>
      </button>
    {/each}
  </div>
  <div class="row">
    <input
      class="grow"
      type="range"
      min={least}
      max={most}
      aria-label={t("badugi.slider")}
      aria-valuetext={money(total ?? least)}
      value={total ?? least}
      oninput={(event) => (total = event.currentTarget.valueAsNumber)}
    />
    {#if viewing.unit?.symbol}<span class="symbol">{viewing.unit.symbol}</span>{/if}
    <input
      type="number"
      inputmode={viewing.unit?.decimals ? "decimal" : "numeric"}
      min={inUnits(least)}
      max={inUnits(most)}
      step={inUnits(1)}
      aria-label={t("badugi.amount")}
      bind:value={() => total && inUnits(total), (typed) => (total = typed && inChips(typed))}
      onkeydown={({ key }) => key === "Enter" && onconfirm()}
    />
  </div>
</div>

<style>
  .sizer {
    display: grid;
    gap: 2px;
  }
  .gone {
    visibility: hidden;
  }
  .sizes {
    gap: 4px;
    height: var(--touch);
  }
  .sizer .sizes button.button.small {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0 4px;
    border-radius: 13px;
    font-size: calc(0.78 * var(--rem));
    white-space: nowrap;
  }
  .sizer .sizes [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--sunken);
    box-shadow: none;
    color: var(--accent);
  }
  .symbol {
    font-weight: 700;
  }
  small {
    font-size: inherit;
    font-weight: 400;
  }
  .sizer input[type="number"] {
    width: 92px;
    text-align: right;
  }
  @media (min-width: 700px) and (min-height: 481px) {
    .sizer {
      grid-template-columns: 1fr 1fr;
      gap: 12px;
    }
  }
</style>

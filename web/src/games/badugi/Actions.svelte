<!-- The buttons for betting, drawing and showing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { preferences } from "../../device/preferences.svelte";
  import { money, t } from "../../i18n.svelte";
  import { toast } from "../../notices.svelte";
  import type { TableProps } from "../game";
  import HintButton from "../../table/HintButton.svelte";
  import { focusMainButton, shortcuts } from "../../table/keys";
  import { pause } from "../../table/motion";
  import { isSlow, togglePremove } from "../../table/slow";
  import { chairName } from "../../table/words";
  import Sheet from "../../ui/Sheet.svelte";
  import { arming } from "../../ui/taps";
  import Sizer from "./Sizer.svelte";
  import { moveText, stepText } from "./words";

  let { link, table, onguide, selected = $bindable() }: TableProps & { selected: string[] } = $props();
  let asking = $state(false);

  const view = $derived(table.badugi!);
  const step = $derived(table.step);
  const round = $derived(view.round);
  const can = (action: string) => view.actions.includes(action);
  const own = $derived(view.seats[table.you!]);
  const yourTurn = $derived(view.actions.length > 0);
  const wager = $derived(can("bet") ? "bet" : "raise");
  const [least, most] = $derived(view.raise_range ?? [0, 0]);

  // Each of these is the player's to change, and starts afresh with the turn or the round.
  let total: number | null = $derived((void step, least));
  let hinted = $derived((void step, ""));
  let checkFold = $derived((void round, false));
  const mucks = $derived(can("muck") && view.beaten && preferences.autoMuck);
  const fits = $derived(Number.isInteger(total) && total! >= least && total! <= most);

  const draw = () => can("pat") && link.move(selected.length ? `discard ${selected.join(" ")}` : "pat");
  const call = () => can("fold") && link.move(can("check") ? "check" : "call");
  const fold = () => (can("check") ? (asking = true) : can("fold") && link.move("fold"));
  const limits = $derived({ least: money(least), most: money(most) });
  const range = $derived(t(`badugi.${wager}_${least === most ? "exactly" : "between"}`, limits));
  const raise = () => view.raise_range && (fits ? link.move(`${wager} ${total}`) : toast(range));
  export const confirm = draw;

  async function hint() {
    const move = yourTurn && (await link.hint?.());
    if (!move) return;
    const [action, ...rest] = move.split(" ");
    hinted = action;
    if (can("pat")) selected = rest;
    else if (rest.length) total = Number(rest[0]);
    if (onguide) onguide(move);
    else toast(t("table.hint-is", { move: moveText(move) }));
    await focusMainButton();
  }

  $effect(() => {
    const at = step;
    if (!yourTurn) return void (asking = false);
    untrack(() => {
      const ahead = mucks ? "muck" : checkFold && can("fold") && (can("check") ? "check" : "fold");
      if (ahead) void pause(0.4).then(() => at === step && link.move(ahead));
      else if (onguide) void hint();
    });
  });
</script>

<svelte:window onkeydown={shortcuts({ f: fold, c: call, r: raise, d: draw, h: hint })} />

{#snippet action(name: string, text: string, onclick: () => unknown, primary = false)}
  <button
    class={["button grow", { primary: hinted ? hinted === name : primary }]}
    data-action={name}
    {onclick}
  >
    {text}
  </button>
{/snippet}

{#if table.settings.betting !== "limit"}<Sizer {view} bind:total onconfirm={raise} />{/if}
<div
  class="row buttons"
  {@attach yourTurn && (void step, arming(250))}
  data-automatic={mucks || undefined}
  data-hinted={hinted && `${table.deal} ${step}`}
>
  {#if link.hint}<HintButton {yourTurn} onclick={hint} />{/if}
  {#if can("fold")}
    {const free = $derived(can("check"))}
    {@render action("fold", t("action.fold"), fold)}
    {@render action(
      free ? "check" : "call",
      free ? t("action.check") : stepText({ action: "call", amount: view.to_call }),
      call,
      true,
    )}
    {#if view.raise_range}
      {#if fits}{@render action(wager, stepText({ action: wager, amount: total! }), raise)}
      {:else}<button class="button grow refused" aria-disabled="true" onclick={raise}>
          {least === most ? t("badugi.only", limits) : t("badugi.from-to", limits)}
        </button>{/if}
    {/if}
  {:else if can("pat")}
    <button class="button primary grow" data-action="draw" onclick={draw}>
      {selected.length ? t("badugi.discard", { n: selected.length }) : t("action.pat")}
    </button>
  {:else if can("show")}
    {@render action("muck", t("action.muck"), () => link.move("muck"))}
    {@render action("show", t("action.show"), () => link.move("show"), true)}
  {:else}
    {#if own && !own.folded && !own.all_in && view.stage !== "showdown"}
      <button
        class="button"
        aria-pressed={checkFold || !!table.premove}
        onclick={() => (isSlow(table.settings) ? togglePremove(link, table) : (checkFold = !checkFold))}
      >
        {t("badugi.check-fold")}
      </button>
    {/if}
    <span class="button grow waiting">{t("table.waiting-for", { name: chairName(table, table.turn!) })}</span>
  {/if}
</div>

{#if asking}
  <Sheet title={t("badugi.fold-free")} onclose={() => (asking = false)}>
    <p>{t("badugi.fold-free-text")}</p>
    <div class="row">
      <button class="button grow" onclick={() => link.move("fold")}>{t("badugi.fold-anyway")}</button>
      <button class="button primary grow" onclick={call}>{t("action.check")}</button>
    </div>
  </Sheet>
{/if}

<style>
  .buttons {
    gap: 6px;
  }
  [data-action] {
    flex: 1 1 auto;
  }
  .refused {
    flex: 1 1 auto;
    font-size: calc(0.82 * var(--rem));
  }
  .waiting {
    overflow-wrap: anywhere;
    border: 0;
    background: var(--sunken);
    color: var(--soft);
    font-weight: 500;
  }
</style>

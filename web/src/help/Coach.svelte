<!-- The voice of a guided deal. It explains the position and the move that the hint has selected. -->
<script lang="ts">
  import { handName, moveText } from "../badugi/words";
  import { setName } from "../bigtwo/words";
  import type { BadugiView, BigTwoView, TableState } from "../generated/messages";
  import { t } from "../i18n.svelte";

  let { table, move }: { table: TableState; move: string } = $props();

  function bigTwo(view: BigTwoView): string {
    if (view.winner !== null) return t(view.winner === table.you ? "coach.won" : "coach.lost");
    if (!move) return t("coach.watch");
    const set = view.sets.find(({ cards }) => cards.toSorted().join() === move.split(" ").sort().join());
    if (!set) return t(view.sets.every(({ refusal }) => refusal) ? "coach.must-pass" : "coach.save");
    const values = { set: setName(set) };
    if (set.cards.length === view.hand.length) return t("coach.go-out", values);
    if (!view.history.length) return t("coach.open", values);
    if (!view.trick) return t(set.cards.length === 5 ? "coach.lead-five" : "coach.lead", values);
    return t(set.rank === "2" ? "coach.two" : "coach.follow", values);
  }

  function badugi(view: BadugiView): string {
    if (view.stage === "over") return t("coach.hand-over");
    if (!move) return t("coach.draw-counts");
    const { playing } = view.hand!;
    const values = { move: moveText(move), hand: handName(playing) };
    if (view.stage === "showdown") return t("coach.showdown", values);
    if (view.stage === "drawing") return t(move === "pat" ? "coach.pat" : "coach.discard", values);
    return t(!view.round ? "coach.goal" : playing.length === 4 ? "coach.made" : "coach.bet", values);
  }
</script>

<p role="status" class="coach">{table.bigtwo ? bigTwo(table.bigtwo) : badugi(table.badugi!)}</p>

<style>
  p {
    z-index: 4;
    display: grid;
    flex: none;
    place-items: center;
    width: min(100% - 16px, 620px);
    height: 5em;
    margin: 0 auto 4px;
    padding: 0 12px;
    border-radius: 14px;
    background: #fff6df;
    color: #2a1d02;
    font-size: clamp(0.8rem, 2dvh, 0.98rem);
    line-height: 1.22;
    text-align: center;
  }
</style>

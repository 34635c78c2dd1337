<!-- Sets one position after another. The route is a source, and then perhaps a habit, a game's id or a theme. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { ask } from "../device/ask";
  import { randomKey, readGame } from "../device/storage.svelte";
  import { GAMES } from "../games";
  import type { Marked, Requests, Spot } from "../../generated/messages";
  import { money, say, t } from "../i18n.svelte";
  import { explain, Problem, report } from "../notices.svelte";
  import { decoded, goBack, remembered, route } from "../route.svelte";
  import { showIn } from "../study/money.svelte";
  import TableScreen from "../table/TableScreen.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { drillsOf, drillsOfOne, dueAmong, isConfirmed, noteAnswer, type Drill } from "./drills";
  import Judging from "./Judging.svelte";
  import { boardRoute } from "./links";

  let { id }: { id: string } = $props();
  const source = untrack(() => id);
  const detail = untrack(() => route()[2] ?? "");
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  class Run {
    queue: Drill[] = [];
    drill = $state.raw<Drill>();
    /** Null once there are no more. */
    spot = $state.raw<Spot | null>();
    marked = $state.raw<Marked & { move: string; past?: Marked["reason"] }>();
    score = $state({ right: 0, asked: 0 });
    busy = false;
  }
  const run = remembered(new Run());
  const { drill, spot, marked, score } = $derived(run);
  let progress = $state<[number, number]>();
  let failure = $state("");
  showIn(() => drill?.game.imported?.unit);

  async function find(): Promise<Drill[]> {
    if (source === "theme") return [];
    if (source === "deal") {
      const game = await readGame(decoded(detail));
      if (!game?.record) throw new Problem("review.missing");
      return drillsOfOne(game);
    }
    const all = await drillsOf(source, { signal: leaving.signal, onprogress: (...now) => (progress = now) });
    return dueAmong(all.filter(({ habit }) => !detail || habit === detail));
  }

  function spotOf(drill?: Drill) {
    if (source === "theme")
      return ask("theme", { theme: detail as Requests["theme"]["theme"], seed: randomKey() });
    if (!drill) return null;
    const { record, seat, names } = drill.game;
    return ask("spot", { record: record!, seat, names, moves: drill.index });
  }

  async function next() {
    if (run.busy) return;
    run.busy = true;
    try {
      let drill, spot;
      do spot = await spotOf((drill = run.queue.shift()));
      while (drill && !leaving.signal.aborted && !(await isConfirmed(drill, spot!)));
      Object.assign(run, { spot, drill, marked: undefined });
    } catch (error) {
      failure = explain(error);
    } finally {
      run.busy = false;
    }
  }

  async function answer(move: string) {
    if (run.busy || marked) return;
    run.busy = true;
    try {
      const mark = (move: string) => ask("mark", { record: spot!.record, seat: spot!.seat, move });
      const found = await mark(move);
      const made = found.right && drill && (drill.game.record!.moves as string[])[drill.index];
      run.marked = { ...found, move, past: made ? (await mark(made)).reason : null };
      run.score.asked += 1;
      run.score.right += Number(run.marked.right);
      if (run.drill) await noteAnswer(run.drill.key, run.marked.right);
    } catch (error) {
      report(error);
    } finally {
      run.busy = false;
    }
  }

  const link = {
    get state() {
      return spot?.state ?? null;
    },
    move: (move: string) => void answer(move),
    next() {},
    leave: goBack,
  };

  if (run.spot === undefined)
    find().then(
      (found) => (leaving.signal.aborted ? undefined : ((run.queue = found), next())),
      (error) => (failure = explain(error)),
    );
</script>

{#snippet verdict()}
  {const { moveWords } = $derived(GAMES[spot!.state.settings.game])}
  <p class={["verdict", { wrong: !marked!.right }]} role="status">
    <strong>
      {t(marked!.right ? "drill.right" : "drill.wrong", { move: moveWords(marked!.move) })}
      {t("review.best", { move: moveWords(marked!.best) })}
    </strong>
    {#if marked!.reason}{say(marked!.reason)}
    {:else if marked!.past}{t("drill.past", { why: say(marked!.past) })}
    {:else if marked!.trap}
      {const { trap } = $derived(marked!)}
      {t("drill.trap", { why: say(trap!), move: moveWords(trap!.move), cost: money(trap!.loss) })}
    {/if}
  </p>
  <div class="row">
    <a class="button" href="#/{boardRoute(spot!, drill?.game)}">{t("analyse.open")}</a>
    <button class="button primary grow" onclick={next} {@attach (button) => button.focus()}>
      {t("drill.next")}
    </button>
  </div>
{/snippet}

{#if spot && !failure}
  {#key spot}
    <TableScreen {link} onback={goBack} subtitle={t("drill.task")} controls={marked && verdict} />
  {/key}
{:else}
  <Page title={t("drill.title")}>
    {#if failure}
      <Failure text={failure} />
    {:else if spot === undefined}
      <Judging {progress} />
    {:else}
      <p class="panel" role="status">{score.asked ? t("drill.score", score) : t("drill.none")}</p>
      <p class="soft">{t("drill.about")}</p>
      <a class="button primary" href="#/coach">{t("tile.coach")}</a>
    {/if}
  </Page>
{/if}

<style>
  .verdict {
    display: grid;
    gap: 2px;
    padding: 8px;
    border-radius: 12px;
    background: #dcf5e4;
    color: #0b2b18;
    font-size: clamp(0.78 * var(--rem), 2dvh, 0.95 * var(--rem));
    line-height: 1.2;
    text-align: center;
  }
  .wrong {
    background: #fff6df;
    color: #2a1d02;
  }
</style>

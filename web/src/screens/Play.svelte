<!-- A game against bots. `id` names its slot on the device: a game, `lesson` or `practice`. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { SoloGame } from "../device/solo.svelte";
  import Coach from "../help/Coach.svelte";
  import { t } from "../i18n.svelte";
  import { goBack } from "../route.svelte";
  import TableScreen from "../table/TableScreen.svelte";
  import Stuck from "./Stuck.svelte";

  let { id }: { id: string } = $props();
  const game = untrack(() => new SoloGame(id));
  const isLesson = $derived(id === "lesson");
  const isPractice = $derived(isLesson || id === "practice");
  let advice = $state({ step: -1, move: "" });
  onDestroy(() => game.close());
</script>

<TableScreen
  link={game}
  onback={id === "practice" ? goBack : undefined}
  subtitle={isPractice ? t(`play.${id}`) : undefined}
  onguide={isLesson ? (move) => (advice = { step: game.state!.step, move }) : undefined}
>
  {#snippet banner()}
    {#if isLesson && game.state}<Coach
        table={game.state}
        move={advice.step === game.state.step ? advice.move : ""}
      />{/if}
  {/snippet}
</TableScreen>

{#if game.problem}
  {const { code, values } = $derived(game.problem)}
  <Stuck {code} {values} onretry={() => (code === "problem.other-tab" ? game.reload() : game.retry())} />
{/if}

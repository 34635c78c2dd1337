<!-- Sets a position up for the analysis board. The player is whoever is to act after the moves. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import Picker from "../../cards/Picker.svelte";
  import { boardRoute } from "../../coach/links";
  import { ask } from "../../device/ask";
  import type { BadugiSetup } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { go } from "../../route.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Select from "../../ui/Select.svelte";
  import type { Draft } from "./choices";
  import { moveText, positionName, stepText, STRUCTURES } from "./words";

  let { draft = $bindable() }: { draft: Draft } = $props();
  let setup = $state.raw<BadugiSetup>();
  let isFresh = $state(false);
  let failure = $state("");
  const words = (move: string) =>
    move.includes("?") ? stepText({ action: "discard", amount: move.split(" ").length - 1 }) : moveText(move);

  const pick = (card: string) =>
    (draft.hand = draft.hand.includes(card)
      ? draft.hand.filter((other) => other !== card)
      : [...draft.hand, card].slice(-4));

  function add(move: string) {
    if (isFresh) draft.moves.push(move);
    isFresh = false;
  }

  $effect(() => {
    const { hand, stacks, players, betting, moves } = $state.snapshot(draft);
    let current = true;
    isFresh = false;
    ask("badugi-position", { hand: hand.join(" "), stacks: stacks.slice(0, players), betting, moves }).then(
      (answer) => current && ([setup, failure, isFresh] = [answer, "", true]),
      (error) => current && ([setup, failure] = [undefined, explain(error)]),
    );
    return () => (current = false);
  });
</script>

<Picker used={draft.hand} onpick={pick} />
<p class="hand">
  <span class="soft">{t(draft.hand.length ? "analyse.hand" : "analyse.pick-four")}</span>
  {#if draft.hand.length}<Cards cards={draft.hand} />{/if}
</p>
<div class="row">
  <Select
    label={t("options.betting")}
    options={STRUCTURES}
    bind:value={() => draft.betting, (betting) => Object.assign(draft, { betting, moves: [] })}
    text={(name) => t(`betting.${name}`)}
  />
  <Select
    label={t("options.players")}
    options={[2, 3, 4, 5, 6, 7, 8]}
    bind:value={() => draft.players, (players) => Object.assign(draft, { players, moves: [] })}
  />
</div>
<details>
  <summary>{t("analyse.stacks")}</summary>
  <div class="stacks">
    {#each { length: draft.players }, seat (seat)}
      <label class="field">
        <span>{t("analyse.seat", { number: seat + 1 })}</span>
        <input type="number" inputmode="numeric" min="1" bind:value={draft.stacks[seat]} />
      </label>
    {/each}
  </div>
</details>
<section class="panel stack" aria-busy={!isFresh && !failure}>
  {#if draft.moves.length}
    <div class="row">
      <p class="soft grow">
        {#each draft.moves as move, index (index)}
          {index ? " · " : ""}{setup?.steps[index] ? `${positionName(setup.steps[index])}: ` : ""}{words(
            move,
          )}
        {/each}
      </p>
      <button class="button small" onclick={() => draft.moves.pop()}>{t("analyse.undo")}</button>
    </div>
  {/if}
  {#if setup}
    <h3>{t("analyse.to-act", { name: positionName(setup.turn) })}</h3>
    <div class="row wrap">
      {#each setup.moves as move (move)}
        <button class="button grow" onclick={() => add(move)}>{words(move)}</button>
      {/each}
    </div>
  {/if}
  <Failure text={failure} />
</section>
<button
  class="button primary"
  disabled={!isFresh || !setup?.spot}
  onclick={() => go(boardRoute(setup!.spot!))}
>
  {t("analyse.open")}
</button>

<style>
  .hand {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 36px;
  }
  .stacks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
    gap: 8px;
  }
  input {
    width: 100%;
  }
  .wrap .grow {
    flex-basis: 30%;
    white-space: nowrap;
  }
</style>

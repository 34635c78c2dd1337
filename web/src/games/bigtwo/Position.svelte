<!-- Sets a position up for the analysis board. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import Picker from "../../cards/Picker.svelte";
  import { boardRoute } from "../../coach/links";
  import { ask } from "../../device/ask";
  import { preferences } from "../../device/preferences.svelte";
  import catalogue from "../../../generated/catalogue.json";
  import { t } from "../../i18n.svelte";
  import { Problem } from "../../notices.svelte";
  import { goAfter } from "../../route.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Select from "../../ui/Select.svelte";
  import { Task } from "../../ui/task.svelte";
  import {
    presetOf,
    PRESETS,
    SEATINGS,
    seatingText,
    SEVENTEEN,
    type Chosen,
    type Draft,
    type Rules,
  } from "./choices";
  import { loadNamed, named, nameOf } from "./named.svelte";

  const PARTS = ["hand", "pile", "gone"] as const;
  let { draft = $bindable() }: { draft: Draft } = $props();
  let part = $state<(typeof PARTS)[number]>("hand");
  const task = new Task();
  const own = (preferences.bigtwo as Chosen).rules;
  const OWN = "own:";
  const offered: Record<string, Rules> = $derived({
    ...PRESETS,
    ...Object.fromEntries(named.all.map(({ name, rules }) => [OWN + name, rules])),
    ...(presetOf(own) || nameOf(own) !== undefined ? {} : { custom: own }),
  });
  const chosen = $derived(offered[draft.preset] ?? own);
  const rules = $derived({ ...chosen, seventeen: draft.players === SEVENTEEN });
  const players = $derived(rules.seventeen ? 3 : draft.players);
  const others = $derived(draft.counts.slice(0, players - 1).map((_, index) => index + 1));
  const counts = $derived(Array.from({ length: rules.seventeen ? 18 : 13 }, (_, index) => index + 1));
  const pileSeat = $derived(Math.min(draft.pileSeat, players - 1));
  const countOf = (seat: number) => Math.min(draft.counts[seat - 1], counts.length);

  function pick(card: string) {
    const holder = PARTS.find((name) => draft[name].includes(card));
    if (holder) draft[holder] = draft[holder].filter((other) => other !== card);
    else draft[part].push(card);
    task.error = "";
  }

  function nameTheSeat(error: unknown): never {
    if (error instanceof Problem && "seat" in error.values)
      error.values.who = t(error.values.seat ? `bot.${error.values.seat}` : "analyse.hand");
    throw error;
  }

  const analyse = task.submit(async () => {
    const [hand, pile, gone] = PARTS.map((name) => draft[name].join(" "));
    const counts = [draft.hand.length, ...others.map(countOf)];
    const position = { hand, pile, gone, counts, rules, pile_seat: pileSeat };
    await goAfter(ask("bigtwo-position", position).catch(nameTheSeat).then(boardRoute));
  });

  $effect(() => void loadNamed());
</script>

<Choice
  label={t("analyse.cards-for")}
  options={PARTS}
  bind:value={part}
  text={(name) => t(`analyse.${name}`)}
/>
<Picker ranks={[...catalogue.ranks]} used={PARTS.flatMap((name) => draft[name])} onpick={pick} />
{#each PARTS.filter((name) => draft[name].length) as name (name)}
  <p><span class="soft">{t(`analyse.${name}`)}</span> <Cards cards={draft[name]} /></p>
{/each}
<div class="row">
  <Select
    label={t("options.rules")}
    options={Object.keys(offered)}
    bind:value={draft.preset}
    text={(name) => (name.startsWith(OWN) ? name.slice(OWN.length) : t(`preset.${name}`))}
  />
  <Select label={t("options.players")} options={SEATINGS} bind:value={draft.players} text={seatingText} />
</div>
<div class="row">
  {#each others as seat (seat)}
    <Select
      label={t("analyse.holds", { name: t(`bot.${seat}`) })}
      options={counts}
      bind:value={() => countOf(seat), (count) => (draft.counts[seat - 1] = count)}
    />
  {/each}
</div>
<p class="soft">{t("analyse.order", { names: others.map((seat) => t(`bot.${seat}`)).join(" → ") })}</p>
{#if draft.pile.length}
  <Choice
    label={t("analyse.pile-seat")}
    options={others}
    bind:value={() => pileSeat, (seat) => (draft.pileSeat = seat)}
    text={(seat) => t(`bot.${seat}`)}
  />
{/if}
<Failure text={task.error} />
<button class="button primary" disabled={!draft.hand.length} onclick={analyse}>{t("analyse.open")}</button>

<!-- A club's name, house rules and privacy, for a new club or an old one. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { choicesFrom, chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { GAMES } from "../games";
  import type { ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import ClockChoice from "../online/ClockChoice.svelte";
  import TableOptions from "../screens/TableOptions.svelte";
  import Failure from "../ui/Failure.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";

  let {
    club,
    onsave,
    children,
  }: { club?: ClubPage; onsave: (facts: object) => Promise<unknown>; children?: Snippet } = $props();
  const task = new Task();
  const { title = "", listed = false, approves = true, front } = untrack(() => $state.snapshot(club)) ?? {};
  const facts = $state({ title, listed, approves });
  const house = front?.settings;
  const choices = $state(
    choicesFrom(
      house
        ? { game: house.game, level: house.level, [house.game]: GAMES[house.game].chosenFor(house) }
        : $state.snapshot(preferences.friends),
    ),
  );
  let clock = $state(house?.clock ?? 30);
</script>

<form
  class="stack"
  onsubmit={task.submit(() => onsave({ ...facts, settings: { ...chosenTable(choices), clock } }))}
>
  <label class="field">
    <span>{t("club.title")}</span><input required maxlength="60" bind:value={facts.title} />
  </label>
  {@render children?.()}
  <TableOptions solo={false} own={choices} />
  <ClockChoice bind:clock />
  <Toggle label={t("club.approves")} bind:checked={facts.approves} />
  <Toggle label={t("club.list-it")} bind:checked={facts.listed} />
  <Failure text={task.error} />
  <button class="button primary" disabled={task.busy}>{t(club ? "named.save" : "club.create")}</button>
</form>

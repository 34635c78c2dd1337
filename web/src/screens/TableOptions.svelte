<!-- What is chosen before a deal, against bots or among friends. -->
<script lang="ts">
  import { levelOf } from "../device/choices.svelte";
  import { preferences, type Choices } from "../device/preferences.svelte";
  import { LEVELS } from "../device/statistics";
  import { GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";

  /** With no `own` choices, it edits those that the device keeps. */
  let { solo, event, own }: { solo: boolean; event?: boolean; own?: Choices } = $props();
  const choices = $derived(own ?? (solo ? preferences : preferences.friends));
  const { Options, isTournament, ownLevels } = $derived(GAMES[choices.game]);
</script>

<GameChoice bind:value={choices.game} />
{#if !event || !isTournament}<Choice
    label={t("options.level")}
    options={[...LEVELS, ...((solo && ownLevels) || [])]}
    bind:value={() => levelOf(choices), (level) => (choices.level = level)}
    text={(level) => t(`level.${level}`)}
  />{/if}
{#key choices.game}<Options bind:chosen={choices[choices.game]} {solo} {event} />{/key}

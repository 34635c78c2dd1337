<!-- What is chosen before a deal, against bots or among friends. -->
<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { LEVELS } from "../device/statistics";
  import { GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";

  let { solo, event }: { solo: boolean; event?: boolean } = $props();
  const choices = $derived(solo ? preferences : preferences.friends);
  const { Options, isTournament } = $derived(GAMES[choices.game]);
</script>

<GameChoice bind:value={choices.game} />
{#if !event || !isTournament}<Choice
    label={t("options.level")}
    options={LEVELS}
    bind:value={choices.level}
    text={(level) => t(`level.${level}`)}
  />{/if}
{#key choices.game}<Options bind:chosen={choices[choices.game]} {solo} {event} />{/key}

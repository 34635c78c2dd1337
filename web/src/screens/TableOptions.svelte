<!-- What is chosen before a deal, against bots or among friends. -->
<script lang="ts">
  import BadugiOptions from "../badugi/Options.svelte";
  import BigTwoOptions from "../bigtwo/Options.svelte";
  import { chosenTable, levelsOnOffer, preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";
</script>

<Choice
  label={t("options.game")}
  hideLabel
  options={["bigtwo", "badugi"]}
  bind:value={preferences.game}
  text={(game) => t(`game.${game}`)}
/>
<Choice
  label={t("options.level")}
  options={levelsOnOffer(preferences.game)}
  bind:value={() => chosenTable(preferences.game).level!, (level) => (preferences.level = level)}
  text={(level) => t(`level.${level}`)}
/>
{#if preferences.game === "bigtwo"}<BigTwoOptions />{:else}<BadugiOptions />{/if}

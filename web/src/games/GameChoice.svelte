<script lang="ts">
  import { GAME_NAMES } from ".";
  import type { GameName } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";

  let { value = $bindable() }: { value: GameName } = $props();
</script>

<Choice label={t("options.game")} hideLabel options={GAME_NAMES} bind:value text={(it) => t(`game.${it}`)} />

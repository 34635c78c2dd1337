<script lang="ts">
  import { GAMES, lengthText, variant } from "../games";
  import type { Settings } from "../../generated/messages";
  import { duration, t } from "../i18n.svelte";
  import Sheet from "../ui/Sheet.svelte";

  let { settings, onclose }: { settings: Partial<Settings>; onclose: () => void } = $props();
</script>

<Sheet title={t("help.title")} {onclose}>
  <div class="stack">
    <p class="soft">
      {t(`game.${settings.game}`)} · {variant(settings)}{lengthText(settings)}
      {#if settings.clock}· {t("friends.clock")} {duration(settings.clock)}{/if}
    </p>
    {#await GAMES[settings.game!].help() then { default: Rules }}<Rules {settings} />{/await}
  </div>
</Sheet>

<style>
  div {
    gap: 9px;
    font-size: 0.95rem;
  }
  div :global(h3) {
    margin-top: 10px;
  }
  div :global(:is(ul, ol)) {
    display: grid;
    gap: 4px;
    padding-left: 20px;
  }
</style>

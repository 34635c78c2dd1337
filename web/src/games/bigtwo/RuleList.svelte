<!-- A table's rules of play and of scoring, in words. -->
<script lang="ts">
  import { t } from "../../i18n.svelte";
  import { PRESETS, type Rules } from "./choices";
  import { DOUBLINGS, OPTIONS, SWITCHES, valueText } from "./rules";

  let { rules }: { rules: Rules } = $props();
  const counted = $derived(rules.scoring !== "ante" && !rules.play_for_places);
  const options = $derived(
    Object.keys(OPTIONS).filter((setting) => !["multipliers", "scoring"].includes(setting)),
  );
  // A switch is worth a line when it is on, or when it is off here but on in the classic game.
  const switches = $derived(SWITCHES.filter((setting) => rules[setting] || PRESETS.classic[setting]));
</script>

<h3>{t("help.table-rules")}</h3>
<ul>
  {#each options as setting (setting)}
    <li><strong>{t(`rule.${setting}`)}</strong> · {valueText(setting, rules[setting])}</li>
  {/each}
  {#each switches as setting (setting)}
    <li>{rules[setting] ? t(`rule.${setting}`) : t(`rule.${setting}.off`)}</li>
  {/each}
</ul>
{#if rules.duties !== "none"}<p>{t(`help.duties-${rules.duties}`)}</p>{/if}
{#if rules.pay_for_all}<p>{t("help.pay-for-all")}</p>{/if}
<h3>{t("rule.scoring")}</h3>
<p>{t(`help.scoring-${rules.play_for_places ? "places" : rules.scoring}`)}</p>
{#if counted}
  <ul>
    <li><strong>{t("rule.multipliers")}</strong> · {valueText("multipliers", rules.multipliers)}</li>
    {#each DOUBLINGS.filter((setting) => rules[setting]) as setting (setting)}
      <li>{t(`help.${setting}`)}</li>
    {/each}
    {#if rules.penalty_cap}<li>{t("help.cap", { cap: rules.penalty_cap as number })}</li>{/if}
  </ul>
{/if}

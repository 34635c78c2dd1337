<script lang="ts">
  import { handName } from "./words";
  import catalogue from "../../../generated/catalogue.json";
  import type { Settings } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import Example from "../../help/Example.svelte";

  // Best first: the cards, those of them that play, and the key of what is said about them.
  const HANDS = [
    ["4c 3d 2h As", "4c 3d 2h As", "best"],
    ["Kc 9d 6h 2s", "Kc 9d 6h 2s", "any-badugi"],
    ["9d 7d 4h 2s", "7d 4h 2s", "suit-clash"],
    ["8c 5d 5h 3s", "8c 5d 3s", "rank-clash"],
    ["Jh 6s 4h As", "4h As", "two-cards"],
  ];
  let { settings }: { settings: Partial<Settings> } = $props();
</script>

<p>{t("help.badugi-goal")}</p>
<h3>{t("help.rankings")}</h3>
{#each HANDS as [cards, only, about] (about)}
  <Example {cards} {only} name={handName(only.split(" "))} text={t(`help.${about}`)} />
{/each}
<h3>{t("help.a-hand")}</h3>
<ol>
  {#each ["blinds", "draws", "showdown"] as part (part)}<li>{t(`help.badugi-${part}`)}</li>{/each}
</ol>
<h3>{t("help.table-rules")}</h3>
<p><strong>{t(`betting.${settings.betting}`)}</strong> · {t(`help.betting-${settings.betting}`)}</p>
<p>
  <strong>{t(`format.${settings.format}`)}</strong> · {t(`help.${settings.format}`, {
    hands: catalogue.hands_a_level,
  })}
</p>
<p>{t("help.side-pots")}</p>
<h3>{t("help.tips")}</h3>
<ul>
  {#each ["start", "draws", "position"] as tip (tip)}<li>{t(`tip.${tip}`)}</li>{/each}
</ul>
<p class="soft">{t("help.badugi-keys")}</p>

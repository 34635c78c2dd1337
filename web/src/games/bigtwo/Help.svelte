<script lang="ts">
  import RuleList from "./RuleList.svelte";
  import { valueText } from "./rules";
  import Cards from "../../cards/Cards.svelte";
  import catalogue from "../../../generated/catalogue.json";
  import type { Settings } from "../../../generated/messages";
  import { capital, t } from "../../i18n.svelte";
  import Example from "../../help/Example.svelte";

  const EXAMPLES = {
    single: "9h",
    pair: "8d 8s",
    triple: "Qd Qc Qh",
    straight: "5d 6s 7h 8c 9d",
    flush: "4h 7h 9h Jh Kh",
    "full-house": "Td Tc Ts 4d 4c",
    "four-of-a-kind": "6d 6c 6h 6s Jc",
    "straight-flush": "7s 8s 9s Ts Js",
  };
  let { settings }: { settings: Partial<Settings> } = $props();
  const rules = $derived(settings.rules!);
  const suits = $derived([...(rules.suits as string)]);
  const examples = $derived(
    Object.entries({ ...EXAMPLES, ...(rules.bare_fours ? { "four-of-a-kind": "6d 6c 6h 6s" } : {}) }).filter(
      ([kind]) => (kind === "triple" ? rules.triples : kind !== "flush" || rules.flushes !== "none"),
    ),
  );
  const about = (kind: string) =>
    kind === "straight"
      ? valueText("straights", rules.straights)
      : kind === "flush"
        ? valueText("flushes", rules.flushes)
        : t(kind === "four-of-a-kind" && rules.bare_fours ? "help.bare-four" : `help.${kind}`);
</script>

<p>{t(rules.play_for_places ? "help.places-goal" : "help.bigtwo-goal")}</p>
<h3>{t("help.order")}</h3>
<Cards cards={[...catalogue.ranks].map((rank, index) => rank + suits[index % 4])} size={22} />
<Example cards={suits.map((suit) => `3${suit}`).join(" ")} name={t("rule.suits")} text={t("help.suits")} />
<h3>{t("help.a-trick")}</h3>
<p>
  {t(rules.open_with_lowest ? "help.open-lowest" : "help.open-any", { card: `3${suits[0]}` })}
  {t("help.trick")}
</p>
<h3>{t("help.sets")}</h3>
{#each examples as [kind, cards] (kind)}<Example
    {cards}
    name={capital(t(`kind.${kind}`))}
    text={about(kind)}
  />{/each}
<p class="soft">{t(rules.follow_kind ? "rule.follow_kind" : "help.five")}</p>
<RuleList {rules} />
<h3>{t("help.tips")}</h3>
<ul>
  {#each ["singles", "sets", "two", "counts", "lead"] as tip (tip)}<li>{t(`tip.${tip}`)}</li>{/each}
</ul>
<p class="soft">{t("help.bigtwo-keys")}</p>
<p class="soft">{t("help.names")}</p>

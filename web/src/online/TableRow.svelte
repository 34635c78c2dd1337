<!-- A table from outside: what it plays, who is there, and the way in. -->
<script lang="ts">
  import { lengthText, variant } from "../games";
  import type { ListedTable } from "../../generated/messages";
  import { list, t } from "../i18n.svelte";

  /** `own` is a table at which the reader holds a seat. */
  let { table, own = false }: { table: ListedTable; own?: boolean } = $props();
  const { code, settings, names, away, bots, host, admission } = $derived(table);
  const KINDS = { quick: "quick.title", daily: "tile.daily", event: "tile.events" };
  const canJoin = $derived(admission === "open" || admission === "next-deal");
  const people = $derived([
    ...names,
    ...(own ? away : away.map((name) => t("friends.is-away", { name }))),
    ...(bots ? [t("friends.bots", { n: bots })] : []),
  ]);
</script>

<div class="row listed" data-code={code}>
  <div class="grow">
    <strong>{t(`game.${settings.game}`)} · {variant(settings)}{lengthText(settings)}</strong>
    <p class="soft">{people.length ? list(people) : t("friends.hosted-by", { name: host })}</p>
    <p class="soft">
      {own
        ? table.kind
          ? t(KINDS[table.kind])
          : code
        : `${t("friends.seats", { n: settings.seats })} · ${t(`admission.${admission}`)}`}
    </p>
  </div>
  <a class={["button", { primary: canJoin && !own }]} href="#/t/{code}">
    {t(own ? "friends.return" : canJoin ? "friends.join" : "friends.watch")}
  </a>
</div>

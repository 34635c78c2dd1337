<!-- What the others probably hold, as one seat sees it after some moves of a record. -->
<script lang="ts">
  import { GAMES } from "../games";
  import type { Requests, TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import { playerName } from "../table/words";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";

  let { table, at, onclose }: { table: TableState; at: Requests["spot"]; onclose: () => void } = $props();
  // The seat that is looked from has the first chair.
  const nameOf = (seat: number) =>
    playerName(table, (seat - at.seat + table.chairs.length) % table.chairs.length);
</script>

<Sheet title={t("holdings.title")} {onclose}>
  {#await GAMES[table.settings.game].holdings()}
    <p class="soft" role="status">{t("loading")}</p>
  {:then { default: Shown }}<Shown {at} {nameOf} />{:catch error}<Failure text={explain(error)} />{/await}
</Sheet>

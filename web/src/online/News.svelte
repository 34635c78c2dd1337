<!-- What has happened at a slow table since the player last looked. -->
<script lang="ts">
  import { GAMES } from "../games";
  import type { TableState } from "../../generated/messages";
  import { capital, t } from "../i18n.svelte";
  import Scores from "../table/Scores.svelte";
  import Sheet from "../ui/Sheet.svelte";

  let { table, looked, onclose }: { table: TableState; looked: number[]; onclose: () => void } = $props();
  const [deal, step] = $derived(looked);
  const { History } = $derived(GAMES[table.settings.game]);
  const ended = $derived(table.deal - Math.max(1, deal));
</script>

<Sheet title={t("slow.since")} {onclose}>
  {#if ended}
    <div class="row listed">
      <p class="grow">{t("slow.ended", { n: ended })}</p>
      <a class="button small" href="#/games">{t("tile.games")}</a>
    </div>
    <Scores {table} />
  {/if}
  {#if table.deal !== deal}<h3>{capital(t("table.deal-number", { played: table.played }))}</h3>{/if}
  <History {table} from={table.deal === deal ? step : 0} />
  <button class="button primary" onclick={onclose}>{t("slow.to-table")}</button>
</Sheet>

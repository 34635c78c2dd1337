<!-- What Master opens, by position, table size and structure. -->
<script lang="ts">
  import { ask } from "../../device/ask";
  import type { OpeningChart, Requests } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { remembered } from "../../route.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Page from "../../ui/Page.svelte";
  import Select from "../../ui/Select.svelte";
  import Grid from "./Grid.svelte";
  import { positionName, STRUCTURES } from "./words";

  const table = remembered<Requests["opening"]>({ position: "button", players: 6, betting: "limit" });
  let found = $state.raw<OpeningChart>();
  let busy = $state(true);
  let failure = $state("");

  $effect(() => {
    let current = true;
    busy = true;
    ask("opening", { ...table }).then(
      (answer) => current && ([found, failure, busy] = [answer, "", false]),
      (error) => current && ([found, failure] = [undefined, explain(error)]),
    );
    return () => (current = false);
  });
</script>

<Page title={t("chart.title")}>
  <Choice
    label={t("options.betting")}
    hideLabel
    options={STRUCTURES}
    bind:value={table.betting}
    text={(name) => t(`betting.${name}`)}
  />
  <div class="row">
    <Select
      label={t("leaks.by_position")}
      options={found?.positions ?? [table.position]}
      bind:value={
        () => (found?.positions.includes(table.position) === false ? found.position : table.position),
        (name) => (table.position = name)
      }
      text={positionName}
    />
    <Select label={t("options.players")} options={[2, 3, 4, 5, 6, 7, 8]} bind:value={table.players} />
  </div>
  <Failure text={failure} />
  {#if found}
    <div class="stack" aria-busy={busy} style:opacity={busy ? 0.4 : 1}><Grid chart={found.chart} /></div>
  {:else if !failure}<p class="soft" role="status">{t("loading")}</p>{/if}
</Page>

<!-- The people whom this player has met in a match, to block or report. Those in a chair have their own flag. -->
<script lang="ts">
  import type { TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { goneText, isPerson } from "../table/words";
  import IconButton from "../ui/IconButton.svelte";
  import { concern } from "./concern.svelte";

  let { code, table, onlyGone }: { code: string; table: TableState; onlyGone?: boolean } = $props();
  const hasChair = (name: string) => table.chairs.some((chair) => chair.name === name);
  const others = $derived(
    table.standings.filter(
      (who, row) => isPerson(who) && row !== table.own && !(onlyGone && hasChair(who.name)),
    ),
  );
</script>

{#if others.length && (table.own !== null || table.host)}
  <ul class="plain-list">
    {#each others as { name, seated, forfeit }, row (row)}
      <li class="row">
        <span class="grow one-line typed">
          {name}
          {#if !seated}<small class="soft">{goneText({ forfeit })}</small>{/if}
        </span>
        <IconButton
          icon="flag"
          label={t("safety.about", { name })}
          onclick={() => (concern.about = { code, name })}
        />
      </li>
    {/each}
  </ul>
{/if}

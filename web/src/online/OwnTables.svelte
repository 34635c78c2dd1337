<!-- The way back to this player's seats, and to their events that are still on. -->
<script lang="ts">
  import EventRow from "../events/EventRow.svelte";
  import { attend } from "../events/following.svelte";
  import type { Events, Tables } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { asPlayer } from "./api";
  import TableRow from "./TableRow.svelte";

  const SHOWN = 3;

  async function held() {
    const [{ tables }, own] = await Promise.all([asPlayer<Tables>("seats"), asPlayer<Events>("own-events")]);
    const events = own.events.filter(({ phase }) => phase !== "finished").slice(0, SHOWN);
    for (const { code } of events) void attend(code);
    return { tables: tables.slice(0, SHOWN), events };
  }
</script>

{#await held().catch(() => ({ tables: [], events: [] })) then { tables, events }}
  {#if tables.length || events.length}
    <section class="panel stack" aria-labelledby="own-tables">
      <h3 id="own-tables">{tables.length ? t("friends.own", { n: tables.length }) : t("event.yours")}</h3>
      {#each tables as table (table.code)}<TableRow {table} own />{/each}
      {#each events as event (event.code)}<EventRow {event} />{/each}
    </section>
  {/if}
{/await}

<style>
  section {
    gap: 8px;
    border-color: var(--accent);
  }
</style>

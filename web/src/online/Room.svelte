<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import { applyUpdate } from "../device/updates.svelte";
  import catalogue from "../generated/catalogue.json";
  import Help from "../help/Help.svelte";
  import { say, t } from "../i18n.svelte";
  import TableScreen from "../table/TableScreen.svelte";
  import { variant } from "../table/words";
  import IconButton from "../ui/IconButton.svelte";
  import Page from "../ui/Page.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import NameField from "./NameField.svelte";
  import Seating from "./Seating.svelte";
  import { SharedTable } from "./shared.svelte";

  let { id }: { id: string } = $props();
  const link = untrack(() => new SharedTable(id));
  onDestroy(() => link.close());

  let sheet = $state<"seating" | "rules" | null>(null);
  let wantsSeat = $state(false);
  const table = $derived(link.state);
  const phase = $derived(table?.phase);

  function askForSeat(event: Event) {
    event.preventDefault();
    wantsSeat = true;
    sheet = null;
  }

  function emote(emote: string) {
    link.send({ type: "emote", emote });
    sheet = null;
  }

  // Seats change hands between deals, so a wish made during one is kept until then.
  $effect(() => {
    if (!wantsSeat || phase === "playing") return;
    wantsSeat = false;
    link.send({ type: "sit", name: preferences.name });
  });
  $effect(() => void (phase === "playing" ? (sheet = null) : applyUpdate()));
</script>

{#snippet seating()}
  {#if table?.you === null}
    <form class="row join" onsubmit={askForSeat}>
      <NameField /><button class="button primary">{t("friends.sit")}</button>
    </form>
  {/if}
  {#if table}<Seating {link} {table} />{/if}
{/snippet}

{#snippet connection()}
  {#if !link.connected}<p class="strip lost" role="alert">{t("friends.reconnecting")}</p>{/if}
{/snippet}

{#if link.refusal}
  <Page title={t("tile.friends")}>
    <p class="panel" role="alert">{say(link.refusal)}</p>
    <a class="button primary" href="#/friends">{t("friends.new")}</a>
  </Page>
{:else if !table || phase === "waiting"}
  <Page title={table ? t(`game.${table.settings.game}`) : t("tile.friends")}>
    {@render connection()}
    {#if table}
      <div class="row">
        <h2 class="grow">{variant(table.settings)}</h2>
        <button class="button small" onclick={() => (sheet = "rules")}>{t("help.table-rules")}</button>
      </div>
      <div class="panel stack">{@render seating()}</div>
    {:else}<p class="soft">{t("loading")}</p>{/if}
  </Page>
{:else}
  <TableScreen {link}>
    {#snippet tools()}<IconButton
        icon="friends"
        label={t("friends.table")}
        onclick={() => (sheet = "seating")}
      />{/snippet}
    {#snippet banner()}
      {@render connection()}
      {#if table.you === null}
        <p class="strip">
          {t(wantsSeat ? "friends.seat-soon" : "friends.watching")}
          {#if !wantsSeat}<button class="button small" onclick={() => (sheet = "seating")}>
              {t("friends.sit")}
            </button>{/if}
        </p>
      {/if}
    {/snippet}
  </TableScreen>
{/if}

{#if table && sheet === "rules"}
  <Help settings={table.settings} onclose={() => (sheet = null)} />
{:else if table && sheet === "seating"}
  <Sheet title={t("friends.table")} onclose={() => (sheet = null)}>
    {#if table.you !== null}
      <div class="row wrap">
        {#each catalogue.emotes as name (name)}<button class="button small" onclick={() => emote(name)}>
            {t(`emote.${name}`)}
          </button>{/each}
      </div>
    {/if}
    {@render seating()}
  </Sheet>
{/if}

<style>
  .join {
    align-items: end;
  }
  .strip {
    z-index: 4;
    padding: 4px 10px;
    font-size: 0.88rem;
    text-align: center;
  }
  .lost {
    background: #a82218;
    color: #fff;
  }
</style>

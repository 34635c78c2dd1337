<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import { applyUpdate } from "../device/updates.svelte";
  import { lengthText, variant } from "../games";
  import catalogue from "../../generated/catalogue.json";
  import type { EmoteName } from "../../generated/messages";
  import Help from "../help/Help.svelte";
  import { list, say, t } from "../i18n.svelte";
  import Scores from "../table/Scores.svelte";
  import { togglePremove } from "../table/slow";
  import TableScreen from "../table/TableScreen.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Page from "../ui/Page.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Met from "./Met.svelte";
  import NameField from "./NameField.svelte";
  import { attend, attendOwn, seated, visited } from "../events/following.svelte";
  import Latecomer from "../events/Latecomer.svelte";
  import NextTable from "../events/NextTable.svelte";
  import News from "./News.svelte";
  import RatingChange from "./RatingChange.svelte";
  import Seating from "./Seating.svelte";
  import { homeOf, noticeText, SharedTable } from "./shared.svelte";

  let { id }: { id: string } = $props();
  const link = untrack(() => new SharedTable(id));
  onDestroy(() => link.close());

  let sheet = $state<"seating" | "rules" | null>(null);
  const table = $derived(link.state);
  const phase = $derived(table?.phase);
  const arranged = $derived(table?.arranged);
  const forfeit = $derived(table?.standings[table.own ?? -1]?.forfeit);
  const missing = $derived(list(table?.chairs.filter((it) => it.away).map(({ name }) => name) ?? []));
  let attending: Promise<unknown> | undefined;
  const canSit = $derived(table?.admission === "open" || table?.admission === "next-deal");
  const EMOTES = catalogue.emotes as EmoteName[];

  function askForSeat(submit: Event) {
    submit.preventDefault();
    // At a club's table the server puts the member's own name in.
    link.send({ type: "sit", name: link.club ? "x" : preferences.name, wait: true });
    sheet = null;
  }

  function emote(emote: EmoteName) {
    link.send({ type: "emote", emote });
    sheet = null;
  }

  const event = $derived(arranged?.kind === "event" ? arranged.key : null);
  $effect(() => {
    if (!event) return;
    untrack(() => (visited.add(id.toUpperCase()), (seated.event = event), attend(event)));
    return () => Object.assign(seated, { event: "", asking: [] });
  });
  $effect(() => void (phase && untrack(() => (attending ??= attendOwn().catch(() => {})))));
  $effect(() => void (phase === "playing" || applyUpdate()));
  // The first deal replaces the page, so a name that is being typed there moves into the sheet.
  $effect.pre(() => {
    if (phase !== "playing" || !document.querySelector("main .join input:focus")) return;
    sheet = "seating";
    void tick().then(() => document.querySelector<HTMLElement>("dialog .join input")?.focus());
  });
</script>

{#snippet wayOutOfQueue()}
  {#if table?.admission === "promised"}
    <button class="button small" onclick={() => link.send({ type: table.host ? "stand" : "leave" })}>
      {t("friends.leave-queue")}
    </button>
  {/if}
{/snippet}

{#snippet seating()}
  {#if canSit}
    <form class="row listed join" onsubmit={askForSeat}>
      {#if !link.club}<NameField />{/if}<button class={["button primary", { grow: link.club }]}>
        {t("friends.sit")}
      </button>
    </form>
  {:else if table?.admission && !table.arranged}
    <p role="status">{t(`admission.${table.admission}`)} {@render wayOutOfQueue()}</p>
  {/if}
  {#if table}<Seating {link} {table} onstart={() => (sheet = null)} />{/if}
{/snippet}

{#snippet connection()}
  {#if !link.connected}<p class="strip lost" role="alert">
      {t(link.unanswered ? "friends.move-waits" : "friends.reconnecting")}
    </p>{/if}
{/snippet}

{#if link.refusal}
  <Page title={t("tile.friends")}>
    <p class="panel" role="alert">{say(link.refusal)}</p>
    {#if link.refusal.code === "server.banned-device"}
      <a class="button primary" href="#/account">{t("account.sign-in")}</a>
    {:else}<a class="button primary" href="#/friends">{t("friends.new")}</a>{/if}
  </Page>
{:else if table?.company?.closed}
  <Page title={t(`game.${table.settings.game}`)}>
    <div class="panel stack">
      <h2 role="status">
        {#if arranged?.kind === "event"}<NextTable event={arranged.key} code={id} />
        {:else}{t(arranged?.kind === "quick" && !table.deal ? "quick.called-off" : "table.closed")}{/if}
      </h2>
      {#if arranged?.kind === "quick" && !table.deal}<p>{t("quick.called-off-about")}</p>{/if}
      <Scores {table} />
      <Met code={id} {table} />
    </div>
    {#if table.arranged}<button class="button primary" onclick={() => link.next()}>
        {t(link.nextLabel!)}
      </button>
    {:else if link.club}<a class="button primary" href="#/c/{link.club.code}">{link.club.title}</a>
    {:else}<a class="button primary" href="#/friends">{t("friends.new")}</a>{/if}
  </Page>
{:else if !table || (phase === "finished" && !table.deal) || phase === "waiting"}
  <Page
    title={link.club?.title ?? (table ? t(`game.${table.settings.game}`) : t("tile.friends"))}
    up={link.club && `c/${link.club.code}`}
  >
    {@render connection()}
    {#if table}
      <div class="row listed">
        <h2 class="grow">{variant(table.settings)}{lengthText(table.settings)}</h2>
        <button class="button small" onclick={() => (sheet = "rules")}>{t("help.table-rules")}</button>
      </div>
      {#if arranged?.kind === "event" && link.isDone}
        <p role="status"><NextTable event={arranged.key} code={id} /></p>
      {:else if table.arranged}<p role="status">
          {#if table.arranged.paused}{t("table.paused")}
          {:else if table.arranged.held}{t("event.hand-for-hand")}
          {:else}{missing ? t("table.waiting-for", { name: missing }) : t("arranged.starting")}{/if}
        </p>{/if}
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
      {#each seated.asking.slice(0, 1) as name (name)}
        <p class="strip notice" role="status"><Latecomer {name} /></p>
      {/each}
      {#if forfeit && forfeit !== "left"}<p class="strip notice" role="alert">
          {t(`forfeit.your-${forfeit}`)}
        </p>{/if}
      {#if table.premove && table.turn === table.you}
        <p class="strip notice" role="status">
          {t("slow.premoved")}
          <button class="button small" onclick={() => togglePremove(link, table)}>
            {t("slow.take-back")}
          </button>
        </p>
      {/if}
      {#if arranged?.paused}<p class="strip notice" role="status">{t("table.paused")}</p>
      {:else if arranged?.kind === "event" && table.own !== null && (link.isDone || table.you === null)}
        <p class="strip notice" role="status">
          <NextTable event={arranged.key} code={id} isOut={!!table.standings[table.own].out} />
          {#if !link.isDone}<a class="button small" href="#/{homeOf(arranged)}">
              {t("arranged.after-event")}
            </a>{/if}
        </p>
      {:else if arranged?.held}<p class="strip notice" role="status">{t("event.hand-for-hand")}</p>
      {:else if arranged?.kind === "daily" && arranged.key < new Date().toISOString().slice(0, 10)}
        <p class="strip notice" role="status">{t("daily.lapsed")}</p>
      {:else if arranged?.kind === "quick" && link.isDone && table.own !== null}
        <p class="strip notice" role="status">
          {#if phase === "finished"}<RatingChange pool={arranged.key} code={id} />{:else}{t(
              "rating.later",
            )}{/if}
        </p>
      {:else if table.admission}
        <p class="strip" role="status">
          {table.admission === "promised" ? "" : t(table.host ? "friends.hosting" : "friends.watching")}
          {#if canSit}
            <button class="button small" onclick={() => (sheet = "seating")}>{t("friends.sit")}</button>
          {:else}
            {t(`admission.${table.admission}`)}
            {@render wayOutOfQueue()}
          {/if}
        </p>
      {/if}
      {#if table.company!.too_few}<p class="strip" role="status">{t("friends.too-few")}</p>{/if}
    {/snippet}
  </TableScreen>
{/if}

{#if table && link.looked && !table.company!.closed}
  <News {table} looked={link.looked} onclose={() => (link.looked = null)} />
{:else if table && sheet === "rules"}
  <Help settings={table.settings} onclose={() => (sheet = null)} />
{:else if table && sheet === "seating" && !table.company!.closed}
  <Sheet title={t("friends.table")} onclose={() => (sheet = null)}>
    {#if table.you !== null}
      <div class="row wrap">
        {#each EMOTES as name (name)}<button class="button small" onclick={() => emote(name)}>
            {t(`emote.${name}`)}
          </button>{/each}
      </div>
    {/if}
    {#if arranged?.kind === "event"}<a class="button" href="#/{homeOf(arranged)}">
        {t("arranged.after-event")}
      </a>{/if}
    {@render seating()}
    {#if table.company!.notices.length}
      <ul class="plain-list soft" aria-label={t("friends.lately")}>
        {#each table.company!.notices as notice (notice.number)}<li>{noticeText(notice)}</li>{/each}
      </ul>
    {/if}
  </Sheet>
{/if}

<style>
  .join {
    align-items: end;
  }
  .strip {
    z-index: 4;
    padding: 4px 10px;
    font-size: calc(0.88 * var(--rem));
    text-align: center;
  }
  .notice {
    background: var(--plate);
  }
  .lost {
    background: #a82218;
    color: #fff;
  }
</style>

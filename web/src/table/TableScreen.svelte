<!-- The frame of every table: its bar, its sheets, and what is heard. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { GAMES, variant } from "../games";
  import type { TableProps } from "../games/game";
  import { signed, t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import { go } from "../route.svelte";
  import Preferences from "../screens/Preferences.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { callToTable } from "./attention";
  import Countdown from "./Countdown.svelte";
  import Scores from "./Scores.svelte";
  import { sound } from "./sound";
  import { nameOf } from "./words";

  interface Props extends Omit<TableProps, "table"> {
    subtitle?: string;
    banner?: Snippet;
    tools?: Snippet;
    /** Where the arrow leads, if not to the first screen. */
    onback?: () => void;
  }
  let { link, controls, onguide, subtitle, banner, tools, onback }: Props = $props();
  let sheet = $state<"history" | "help" | "settings" | null>(null);
  const close = () => (sheet = null);

  const table = $derived(link.state);
  const game = $derived(table && GAMES[table.settings.game]);
  const position = $derived(`${table?.deal} ${table?.step}`);
  const yourTurn = $derived(table?.turn != null && table.turn === table.you);
  const title = $derived(table ? t(`game.${table.settings.game}`) : "twobad");

  // A hint or a refusal is about one turn, and goes with it.
  $effect(() => (yourTurn ? (void position, () => toast("")) : undefined));

  const isCalled = $derived(yourTurn && !!table?.company && !table.premove);
  $effect(() => (isCalled ? (void position, untrack(() => callToTable(title))) : undefined));

  $effect(() => {
    void position;
    untrack(() => {
      if (!table?.step) return;
      const won = table.you !== null && table.chairs[table.you].payoff > 0;
      sound(won ? "win" : game!.sound(table));
      if (yourTurn) sound("turn");
    });
  });
</script>

<svelte:head><title>{yourTurn ? `${t("table.your-turn")} · ` : ""}{title}</title></svelte:head>

<div class="screen felt">
  <header class="row">
    <IconButton icon="back" label={t(onback ? "back" : "home")} onclick={onback ?? (() => go(""))} />
    <div class="grow">
      <h1 class="one-line">{title}</h1>
      {#if table}
        {const { settings, played } = $derived(table)}
        {const deal = $derived(
          settings.deals
            ? t("table.deal-of", { played, deals: settings.deals })
            : settings.target
              ? t("options.to-target", { n: settings.target })
              : table.company
                ? t("table.deal-number", { played })
                : t(`level.${settings.level}`),
        )}
        <p>{subtitle ?? `${variant(settings)} · ${deal}`}</p>
      {/if}
    </div>
    {#if link.deadline}<Countdown deadline={link.deadline} />{/if}
    {@render tools?.()}
    {#if table}
      <IconButton icon="history" label={t("table.history")} onclick={() => (sheet = "history")} />
      <IconButton icon="help" label={t("help.title")} onclick={() => (sheet = "help")} />
    {/if}
    <IconButton icon="settings" label={t("settings.title")} onclick={() => (sheet = "settings")} />
  </header>
  <main data-position={position} data-phase={table?.phase} data-turn={yourTurn}>
    {@render banner?.()}
    {#if table && game}
      {#key table.deal}<game.Table {link} {table} {controls} {onguide} />{/key}
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {game.narrate(table)}
        {yourTurn ? t("table.your-turn") : ""}
      </p>
    {:else}
      <p class="loading" role="status">{t("loading")}</p>
    {/if}
  </main>
</div>

{#if sheet === "settings"}
  <Preferences onclose={close} />
{:else if sheet === "help" && table}
  {#await import("../help/Help.svelte") then { default: Help }}<Help
      settings={table.settings}
      onclose={close}
    />{/await}
{:else if sheet === "history" && table && game}
  <Sheet title={t("table.history")} onclose={close}>
    <Scores {table} />
    <game.History {table} />
    {#if table.company?.last_match.length}
      <h3>{t("table.last-match")}</h3>
      <table class="last-match">
        <tbody>
          {#each table.company.last_match as who, row (row)}
            <tr>
              <td class="rank soft">{who.place}</td><th scope="row" class="left">{nameOf(who)}</th>
              <td>{signed(who.net)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </Sheet>
{/if}

<style>
  .screen {
    --rem: min(1rem, max(16px, min(5.2vw, 3dvh)));
    font-size: var(--rem);
    --largest-card: clamp(48px, min(17.5vw, 13dvh), 112px);
    --card: var(--largest-card);
    --seat: clamp(86px, min(29vw, 18dvh), 150px);
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding: env(safe-area-inset-top) var(--gutter-right) 0 var(--gutter-left);
    overflow: clip;
  }
  header {
    gap: 0;
    padding: 0 4px;
  }
  h1 {
    font-size: calc(1.05 * var(--rem));
  }
  header p {
    color: var(--soft);
    font-size: calc(0.72 * var(--rem));
    line-height: 1.05;
    text-wrap: balance;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .loading {
    margin: auto;
    color: var(--soft);
  }
  @media (min-width: 700px) and (min-height: 600px) {
    header {
      gap: 4px;
      padding: 8px 14px 0;
    }
    h1 {
      font-size: calc(1.3 * var(--rem));
    }
    header p {
      font-size: calc(0.85 * var(--rem));
    }
  }
</style>

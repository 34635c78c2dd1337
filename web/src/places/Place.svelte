<!-- The frame of a place: the bar, the tabs, and the sheets that the bar opens. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { applyUpdate } from "../device/updates.svelte";
  import { t } from "../i18n.svelte";
  import Preferences from "../screens/Preferences.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { liveTotals } from "./totals.svelte";
  import Tabs from "./Tabs.svelte";

  interface Props {
    title: string;
    hero?: Snippet;
    children: Snippet;
    sheet?: "settings" | "help";
  }
  let { title, hero, children, sheet = $bindable() }: Props = $props();
  const totals = liveTotals();
  $effect(() => void applyUpdate());
</script>

<svelte:head><title>{hero ? `twobad · ${title}` : `${title} · twobad`}</title></svelte:head>

<header class="felt">
  <div class="row bar">
    <h1 class="grow">
      {#if hero}two<span>bad</span>{:else}{title}{/if}
    </h1>
    <Tabs />
    <div class="row tools">
      <a class="points" href="#/you"><span>{t("points", { n: totals.current.points })}</span></a>
      <IconButton icon="help" label={t("help.title")} onclick={() => (sheet = "help")} />
      <IconButton icon="settings" label={t("settings.title")} onclick={() => (sheet = "settings")} />
    </div>
  </div>
  {@render hero?.()}
</header>
<main class={{ first: hero }}>{@render children()}</main>

{#if sheet === "settings"}
  <Preferences onclose={() => (sheet = undefined)} />
{:else if sheet === "help"}
  {#await import("../help/Help.svelte") then { default: Help }}
    <Help settings={chosenTable(preferences)} onclose={() => (sheet = undefined)} />
  {/await}
{/if}

<style>
  header {
    padding: env(safe-area-inset-top) var(--gutter-right) 0 var(--gutter-left);
  }
  .bar,
  main {
    max-width: max(1000px, 44rem);
    margin: auto;
  }
  .bar {
    gap: 0;
    padding: 4px 6px 4px 16px;
  }
  h1 {
    font-size: min(1.55rem, 8vw);
    letter-spacing: -0.02em;
  }
  h1 span {
    color: var(--accent);
  }
  .tools {
    justify-content: end;
    gap: 0;
  }
  .points {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin-right: 4px;
    text-decoration: none;
  }
  .points span {
    padding: 5px 10px;
    border-radius: 16px;
    background: var(--plate);
    font-size: min(0.8rem, 4.5vw);
    font-weight: 650;
    white-space: nowrap;
  }
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    align-items: start;
    gap: 18px 24px;
    padding: 16px calc(12px + var(--gutter-right)) calc(24px + var(--tabs)) calc(12px + var(--gutter-left));
  }
  .first {
    gap: 10px 24px;
    margin-top: -42px;
  }
  @media (min-width: 900px) {
    .bar {
      padding-block: 8px;
    }
    .tools {
      flex: 1;
    }
    main {
      padding-top: 28px;
    }
    .first {
      margin-top: -68px;
    }
  }
</style>

<!-- The frame of every screen that is not a table or a place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n.svelte";
  import { pathOf, placeOf } from "../places/places";
  import Tabs from "../places/Tabs.svelte";
  import { go, route } from "../route.svelte";
  import IconButton from "./IconButton.svelte";

  /** `up` is where the arrow leads, if not to the screen's place. */
  let { title, up, children }: { title: string; up?: string; children: Snippet } = $props();
  const place = $derived(placeOf(route()[0]));
</script>

<svelte:head><title>{title} · twobad</title></svelte:head>

<header class="felt">
  <div class="row">
    <IconButton
      icon="back"
      label={t(place === "home" ? "home" : "back")}
      onclick={() => go(up ?? pathOf(place))}
    />
    <h1 class="grow">{title}</h1>
    <Tabs />
  </div>
</header>
<main class="stack">{@render children()}</main>

<style>
  header {
    padding-top: env(safe-area-inset-top);
  }
  header div,
  main {
    max-width: 45rem;
    margin: auto;
    padding: 8px;
  }
  header,
  main {
    border: solid transparent;
    border-width: 0 var(--gutter-right) 0 var(--gutter-left);
  }
  header div {
    max-width: max(1000px, 44rem);
    padding-block: 4px;
  }
  h1 {
    font-size: min(1.4rem, 9vw);
    overflow-wrap: anywhere;
  }
  main {
    padding: 16px 14px calc(32px + var(--tabs));
  }
  @media (min-width: 900px) {
    header div {
      padding-block: 8px;
    }
  }
</style>

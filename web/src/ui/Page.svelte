<!-- The frame of every screen that is not a table or the first one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import IconButton from "./IconButton.svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · twobad</title></svelte:head>

<header class="felt">
  <div class="row">
    <IconButton icon="back" label={t("home")} onclick={() => go("")} />
    <h1>{title}</h1>
  </div>
</header>
<main class="stack">{@render children()}</main>

<style>
  header {
    padding-top: env(safe-area-inset-top);
  }
  header div,
  main {
    max-width: 720px;
    margin: auto;
    padding: 8px;
  }
  header,
  main {
    border: solid transparent;
    border-width: 0 var(--gutter-right) 0 var(--gutter-left);
  }
  h1 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
  main {
    padding: 16px 14px max(40px, env(safe-area-inset-bottom));
  }
</style>

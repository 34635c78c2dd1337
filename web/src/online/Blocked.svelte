<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import type { Block, Blocks } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { session } from "./account.svelte";
  import { asPlayer } from "./api";

  let blocks = $state.raw<Block[]>([]);
  const show = (answer: Blocks) => (blocks = answer.blocks);
  const owner = $derived(session.account?.id);
  $effect(() => {
    void owner;
    asPlayer<Blocks>("blocked").then(show, () => {});
  });

  function unblock({ id, name }: Block) {
    preferences.muted = preferences.muted.filter((other) => other !== name);
    asPlayer<Blocks>("blocks", { id }, "DELETE").then(show, report);
  }
</script>

{#if blocks.length}
  <section class="panel stack">
    <h3>{t("safety.list")}</h3>
    {#each blocks as block (block.id)}
      <div class="row">
        <span class="grow">{block.name}</span>
        <button class="button small" onclick={() => unblock(block)}>{t("safety.unblock")}</button>
      </div>
    {/each}
  </section>
{/if}

<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { storage } from "../device/storage.svelte";
  import type { Block, Blocks } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { asPlayer } from "./api";

  let blocks = $state.raw<Block[]>([]);
  const show = (answer: Blocks) => (blocks = answer.blocks);
  $effect(() => {
    const { owner } = storage;
    blocks = [];
    asPlayer<Blocks>("blocked").then(
      (answer) => owner === storage.owner && show(answer),
      () => {},
    );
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
        <span class="grow">{block.name || t("account.gone")}</span>
        <button class="button small" onclick={() => unblock(block)}>{t("safety.unblock")}</button>
      </div>
    {/each}
  </section>
{/if}

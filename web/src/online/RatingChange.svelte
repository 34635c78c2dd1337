<!-- What a finished quick match did to the player's rating. -->
<script lang="ts">
  import type { RatingBoard } from "../../generated/messages";
  import { signed, t } from "../i18n.svelte";
  import { api } from "./api";

  let { pool, code }: { pool: string; code: string } = $props();
</script>

{#await api<RatingBoard>(`ratings?pool=${pool}`).catch(() => null) then board}
  {const own = $derived(board?.history.find((it) => it.code === code.toUpperCase()))}
  {#if own}
    <span class="rating">
      {t("rating.yours")} <strong>{own.rating}{board!.you?.provisional ? "?" : ""}</strong>
      <strong class={own.change < 0 ? "bad" : "good"}>{signed(own.change)}</strong>
    </span>
  {:else if board}{t("rating.unrated")}{/if}
{/await}

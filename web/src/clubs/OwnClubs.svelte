<script lang="ts">
  import { t } from "../i18n.svelte";
  import { ownClubs } from "./api";
  import ClubRow from "./ClubRow.svelte";
</script>

{#await ownClubs().catch(() => []) then clubs}
  {#if clubs.length}
    <section class="panel stack" aria-label={t("club.yours")}>
      <h2>{t("club.yours")}</h2>
      {#each clubs as club (club.code)}<ClubRow {club} />{/each}
    </section>
  {/if}
{/await}

<style>
  section {
    grid-column: 1 / -1;
  }
</style>

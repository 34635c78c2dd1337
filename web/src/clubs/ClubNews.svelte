<!-- On the first screen: what a club wants of the player. -->
<script lang="ts">
  import type { OwnClub } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import TableRow from "../online/TableRow.svelte";

  let { club }: { club: OwnClub } = $props();
</script>

{#if club.invitations.length}<p class="soft">{t("club.invited", { club: club.title })}</p>{/if}
{#each club.invitations as table (table.code)}<TableRow {table} />{/each}
{#if club.asking}
  <div class="row listed">
    <div class="grow">
      <strong>{club.title}</strong>
      <p class="soft">{t("club.n-asking", { n: club.asking })}</p>
    </div>
    <a class="button" href="#/c/{club.code}/members">{t("club.answer")}</a>
  </div>
{/if}

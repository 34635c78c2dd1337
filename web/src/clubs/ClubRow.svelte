<script lang="ts">
  import { kindText } from "../events/words";
  import type { ListedClub } from "../../generated/messages";
  import { appointment, t } from "../i18n.svelte";

  let { club }: { club: ListedClub & { next?: number | null } } = $props();
</script>

<div class="row listed">
  <div class="grow">
    <strong>{club.title}</strong>
    <p class="soft">{kindText(club)} · {t("club.n-members", { n: club.members })}</p>
    {#if club.next}<p class="soft">{t("night.next")}: {appointment(club.next)}</p>{/if}
  </div>
  <a class="button" href="#/c/{club.code}" aria-label="{t('event.see')}: {club.title}">{t("event.see")}</a>
</div>

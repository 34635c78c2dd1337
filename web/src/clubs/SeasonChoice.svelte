<!-- Leads to the same section of another season. -->
<script lang="ts">
  import type { ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import Select from "../ui/Select.svelte";

  let { club, section, number }: { club: ClubPage; section: string; number?: number } = $props();
  const latest = $derived(club.front!.season.number);
</script>

{#if latest > 1}
  <Select
    label={t("season.choose")}
    hideLabel
    options={Array.from({ length: latest }, (_, back) => latest - back)}
    bind:value={() => number ?? latest, (n) => go(`c/${club.code}/${section}/${n}`)}
    text={(n) => t("season.name", { n })}
  />
{/if}

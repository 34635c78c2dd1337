<!-- Clubs to open or join, and the form that makes one. -->
<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import type { Clubs } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { api, asPlayer } from "../online/api";
  import CodeField from "../online/CodeField.svelte";
  import NameField from "../online/NameField.svelte";
  import { goAfter } from "../route.svelte";
  import Page from "../ui/Page.svelte";
  import ClubForm from "./ClubForm.svelte";
  import ClubRow from "./ClubRow.svelte";
  import OwnClubs from "./OwnClubs.svelte";

  const create = (facts: object) =>
    goAfter(
      asPlayer<{ code: string }>("clubs", { ...facts, name: preferences.name }).then(
        ({ code }) => `c/${code}`,
      ),
    );
</script>

<Page title={t("tile.clubs")}>
  <CodeField label={t("club.code")} screen="c" />
  <OwnClubs />
  <section class="panel stack">
    <h2>{t("club.new")}</h2>
    <p class="soft">{t("club.about")}</p>
    <ClubForm onsave={create}><NameField /></ClubForm>
  </section>
  {#await api<Clubs>("clubs").catch(() => null) then listed}
    {#if listed?.clubs.length}
      <section class="panel stack">
        <h2>{t("club.listed")}</h2>
        {#each listed.clubs as club (club.code)}<ClubRow {club} />{/each}
      </section>
    {/if}
  {/await}
</Page>

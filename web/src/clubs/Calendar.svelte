<script lang="ts">
  import type { ClubPage, Fixtures } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import NotifyToggle from "../online/NotifyToggle.svelte";
  import { Polled } from "../online/polling.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Failure from "../ui/Failure.svelte";
  import { askClub, awaitNight } from "./api";
  import FixtureCard from "./FixtureCard.svelte";
  import PlanNight from "./PlanNight.svelte";

  let { club }: { club: ClubPage } = $props();
  const calendar = new Polled(() => askClub<Fixtures>(club.code, "calendar"), 6000);
  let isPlanning = $state(false);
  const plan = (night: object) =>
    calendar.take(() => askClub(club.code, "nights", night)).then(() => (isPlanning = false));

  $effect(() => awaitNight(calendar.value?.nights[0]?.next));
</script>

<Failure text={calendar.failure} />
{#if calendar.value}
  {const feed = $derived(new URL(calendar.value.feed, location.href).href)}
  {#each calendar.value.nights as night (night.id)}
    <FixtureCard {club} {night} onchange={() => calendar.refresh()} />
  {:else}
    <p class="panel soft">{t("night.none")}</p>
  {/each}
  {#if club.you?.role === "organiser"}
    <button class="button primary" onclick={() => (isPlanning = true)}>{t("night.plan")}</button>
  {/if}
  <section class="panel stack">
    <h2>{t("night.reminders")}</h2>
    <NotifyToggle />
    <p class="soft">{t("night.feed-about")}</p>
    <CopyLink link={feed} />
    <a class="button" href={feed.replace(/^https?/, "webcal")}>{t("night.subscribe")}</a>
  </section>
{/if}
{#if isPlanning}<PlanNight {club} onsave={plan} onclose={() => (isPlanning = false)} />{/if}

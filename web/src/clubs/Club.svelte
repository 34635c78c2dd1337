<!-- The frame of a club's screens, and the way in for someone who is not a member. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import type { ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import NameField from "../online/NameField.svelte";
  import { Polled } from "../online/polling.svelte";
  import { route } from "../route.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub } from "./api";
  import Calendar from "./Calendar.svelte";
  import Front from "./Front.svelte";
  import Members from "./Members.svelte";
  import Result from "./Result.svelte";
  import Results from "./Results.svelte";
  import Standings from "./Standings.svelte";

  let { id }: { id: string } = $props();
  const [, , section = "", detail] = untrack(route);
  const page = new Polled(() => askClub<ClubPage>(id), 6000);
  const task = new Task();
  const club = $derived(page.value);
  const role = $derived(club?.you?.role);
  const isMember = $derived(role === "member" || role === "organiser");
  const sections = $derived(["", "standings", "calendar", ...(isMember ? ["results", "members"] : [])]);
  const refresh = () => page.refresh();
  const act = (body: object) => askClub(id, "members", body).then(refresh);
  const number = Number(detail) || undefined;
</script>

<Page
  title={club?.title ?? t("tile.clubs")}
  up={section === "result" ? `c/${id}/results` : section ? `c/${id}` : undefined}
>
  <Failure text={page.failure} />
  {#if club}
    {#if !isMember}
      <section class="panel stack">
        {#if role === "removed"}<p role="status">{t("server.club-removed")}</p>
        {:else if role === "asking"}
          <p role="status">{t("club.asked", { name: club.you!.name })}</p>
          <button class="button" onclick={() => task.run(() => act({ type: "leave" }))}>
            {t("club.withdraw")}
          </button>
        {:else}
          <p>{t(club.approves ? "club.ask-about" : "club.join-about")}</p>
          <form
            class="row listed join"
            onsubmit={task.submit(() => act({ type: "join", name: preferences.name }))}
          >
            <NameField /><button class="button primary">
              {t(club.approves ? "club.ask" : "friends.join")}
            </button>
          </form>
        {/if}
        <Failure text={task.error} />
      </section>
    {/if}
    {#if club.front}
      <nav aria-label={club.title}>
        {#each sections as name (name)}
          <a
            href="#/c/{club.code}/{name}"
            aria-current={name === section || name === `${section}s` ? "page" : undefined}
          >
            {t(`club.tab-${name || "front"}`)}
          </a>
        {/each}
      </nav>
      {#if section === "standings"}<Standings {club} {number} />
      {:else if section === "calendar"}<Calendar {club} />
      {:else if isMember && section === "results"}<Results {club} {number} />
      {:else if isMember && section === "result"}<Result {club} id={number ?? 0} />
      {:else if isMember && section === "members"}<Members {club} {refresh} />
      {:else}<Front {club} {isMember} {refresh} />{/if}
    {/if}
  {:else if !page.failure}<p class="soft" role="status">{t("loading")}</p>{/if}
</Page>

<style>
  .join {
    align-items: end;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    margin-top: -8px;
    border-bottom: 1px solid var(--line);
  }
  a {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 3px;
    color: var(--soft);
    font-size: 0.8rem;
    font-weight: 600;
    text-decoration: none;
  }
  a[aria-current] {
    box-shadow: inset 0 -3px var(--link);
    color: var(--ink);
  }
  @media (min-width: 560px) {
    a {
      font-size: 0.95rem;
    }
  }
</style>

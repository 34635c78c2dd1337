<!-- Asks a club's members to one of its tables. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { ClubMember, ClubMembers, TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { askClub } from "./api";

  let { club, code, table }: { club: string; code: string; table: TableState } = $props();
  const invited = new SvelteSet<number>();
  let members = $state.raw<ClubMember[]>([]);
  const others = $derived(
    members.filter(
      ({ name, role }) =>
        ["member", "organiser"].includes(role) && !table.chairs.some((it) => it.name === name),
    ),
  );

  const invite = (people: ClubMember[], ids = people.map(({ id }) => id)) =>
    askClub(club, "invitations", { table: code, members: ids }).then(
      () => ids.forEach((id) => invited.add(id)),
      report,
    );

  $effect(
    () =>
      void askClub<ClubMembers>(club, "members").then(
        (found) => (members = found.members),
        () => {},
      ),
  );
</script>

{#if others.length && table.you !== null && table.chairs.some(({ empty, bot }) => empty || bot)}
  <details open={table.phase === "waiting" && others.length <= 12}>
    <summary>{t("club.invite")}</summary>
    <div class="row wrap">
      {#if others.length > 1}<button class="button small" onclick={() => invite(others)}>
          {t("club.everyone")}
        </button>{/if}
      {#each others as member (member.id)}
        <button class="button small" aria-pressed={invited.has(member.id)} onclick={() => invite([member])}>
          {member.name}
        </button>
      {/each}
    </div>
  </details>
{/if}

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>

<!-- Who is in a club, how to invite more, and what its organisers can do. -->
<script lang="ts">
  import type { ClubMember, ClubMembers, ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { session } from "../online/account.svelte";
  import Invite from "../online/Invite.svelte";
  import { Polled } from "../online/polling.svelte";
  import { go } from "../route.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import Failure from "../ui/Failure.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { askClub } from "./api";
  import ClubForm from "./ClubForm.svelte";

  let { club, refresh }: { club: ClubPage; refresh: () => unknown } = $props();
  const polled = new Polled(() => askClub<ClubMembers>(club.code, "members"), 6000);
  const organises = $derived(club.you?.role === "organiser");
  const having = (...roles: string[]) =>
    polled.value?.members.filter(({ role }) => roles.includes(role)) ?? [];
  const asking = $derived(having("asking"));
  let chosen = $state.raw<ClubMember>();
  let isEditing = $state(false);

  function act(type: string, member?: ClubMember) {
    chosen = undefined;
    return polled
      .take(() => askClub(club.code, "members", { type, member: member?.id }))
      .then(refresh, report);
  }

  async function remove(member: ClubMember) {
    const title = t("event.remove", { name: member.name });
    if (await confirm({ title, text: t("club.remove-about"), yes: t("event.remove-yes") }))
      await act("remove", member);
  }

  async function leave() {
    const text = t(club.front!.members > 1 ? "club.leave-about" : "club.leave-last");
    if (await confirm({ title: t("club.leave"), text, yes: t("club.leave") }))
      await askClub(club.code, "members", { type: "leave" }).then(() => go("people"), report);
  }

  const save = (facts: object) =>
    askClub(club.code, "settings", facts)
      .then(refresh)
      .then(() => (isEditing = false));
</script>

<Failure text={polled.failure} />
{#if asking.length}
  <section class="panel stack">
    <h2>{t("club.n-asking", { n: asking.length })}</h2>
    {#each asking as member (member.id)}
      <div class="row listed">
        <span class="grow" style:flex-basis="5rem">{member.name}</span>
        <div class="row">
          <button class="button small primary" onclick={() => act("approve", member)}>
            {t("event.admit")}
          </button>
          <button class="button small" onclick={() => act("remove", member)}>{t("event.refuse")}</button>
        </div>
      </div>
    {/each}
  </section>
{/if}
<section class="panel stack"><Invite code={club.code} path="c/{club.code}" label={t("club.code")} /></section>
{#if polled.value}
  <section class="panel">
    <h2>{t("club.n-members", { n: having("organiser", "member").length })}</h2>
    <ul class="plain-list">
      {#each [...having("organiser"), ...having("member")] as member (member.id)}
        <li class="row">
          <span class="grow">
            {member.name}
            {#if member.role === "organiser"}<small class="soft">{t("club.organiser")}</small>{/if}
          </span>
          {#if organises && member.id !== club.you!.id}
            <IconButton
              icon="settings"
              label={t("club.manage", { name: member.name })}
              onclick={() => (chosen = member)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if having("removed").length}
      <details>
        <summary>{t("forfeit.removed")}</summary>
        {#each having("removed") as member (member.id)}
          <div class="row listed removed">
            <span class="grow">{member.name}</span>
            <button class="button small" onclick={() => act("approve", member)}>{t("event.admit")}</button>
          </div>
        {/each}
      </details>
    {/if}
  </section>
{/if}
{#if !session.account}<div class="row listed">
    <p class="soft grow">{t("club.as-guest")}</p>
    <a class="button small" href="#/account">{t("account.sign-up")}</a>
  </div>{/if}
<div class="fields" style:--least="8rem">
  {#if organises}<button class="button" onclick={() => (isEditing = true)}>{t("club.edit")}</button>{/if}
  <button class="button bad" onclick={leave}>{t("club.leave")}</button>
</div>

{#if chosen}
  {const member = $derived(chosen)}
  <Sheet title={member.name} onclose={() => (chosen = undefined)}>
    {#if member.role === "member"}
      <button class="button" onclick={() => act("appoint", member)}>{t("club.appoint")}</button>
    {/if}
    <button class="button" onclick={() => act("hand-over", member)}>{t("club.hand-over")}</button>
    <button class="button bad" onclick={() => remove(member)}>{t("event.remove-yes")}</button>
  </Sheet>
{:else if isEditing}
  <Sheet title={t("club.edit")} onclose={() => (isEditing = false)}><ClubForm {club} onsave={save} /></Sheet>
{/if}

<style>
  li,
  .removed {
    min-height: calc(var(--touch) + 4px);
    overflow-wrap: anywhere;
  }
</style>

<!-- Counts a finished score pad toward a club's season. -->
<script lang="ts">
  import type { ClubMember, ClubMembers, OwnClub } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { goAfter } from "../route.svelte";
  import Failure from "../ui/Failure.svelte";
  import Select from "../ui/Select.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub, ownClubs } from "./api";

  interface Props {
    game: string;
    names: string[];
    /** Gives the pad as the server takes it. */
    prepare: () => Promise<object>;
    onclose: () => void;
  }
  let { game, names, prepare, onclose }: Props = $props();
  const NOBODY = 0;
  const task = new Task();
  let clubs = $state.raw<OwnClub[]>();
  let code = $state("");
  let members = $state.raw<ClubMember[]>([]);
  let ids = $state<number[]>([]);

  async function choose(wanted: string) {
    const found = await askClub<ClubMembers>(wanted, "members");
    [code, members] = [wanted, found.members.filter(({ role }) => role === "member" || role === "organiser")];
    const isSame = (a: string, b: string) => !a.localeCompare(b, undefined, { sensitivity: "base" });
    ids = names.map((name) => members.find((it) => isSame(it.name, name))?.id ?? NOBODY);
  }

  void task.run(async () => {
    clubs = (await ownClubs()).filter(({ settings }) => settings.game === game);
    if (clubs.length) await choose(clubs[0].code);
  });

  const send = task.submit(async () => {
    const body = { ...(await prepare()), players: names.map((name, player) => ids[player] || name) };
    await goAfter(
      askClub<{ result: number }>(code, "pads", body).then(({ result }) => `c/${code}/result/${result}`),
    );
  });
</script>

<Sheet title={t("pad.to-club")} {onclose}>
  {#if code && clubs}
    <form class="stack" onsubmit={send}>
      <Select
        label={t("club.tab-front")}
        options={clubs.map((it) => it.code)}
        bind:value={() => code, (wanted) => task.run(() => choose(wanted))}
        text={(it) => clubs!.find((club) => club.code === it)!.title}
      />
      <p class="soft">{t("pad.to-club-about")}</p>
      <div class="fields" style:--least="8rem">
        {#each names as name, player (player)}
          <Select
            label={name}
            options={[NOBODY, ...members.map(({ id }) => id)]}
            bind:value={ids[player]}
            text={(id) => members.find((it) => it.id === id)?.name ?? t("club.not-member")}
          />
        {/each}
      </div>
      <Failure text={task.error} />
      <button class="button primary" disabled={task.busy}>{t("pad.send")}</button>
    </form>
  {:else if clubs && !clubs.length}
    <p>{t("pad.no-club")}</p>
    <a class="button primary" href="#/clubs">{t("tile.clubs")}</a>
  {:else}<Failure text={task.error} />{/if}
</Sheet>

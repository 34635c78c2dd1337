<!-- A planned night: when it is, who is coming, and the reader's own answer. -->
<script lang="ts">
  import type { ClubPage, Fixture, Fixtures } from "../../generated/messages";
  import { appointment, list, t } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import Failure from "../ui/Failure.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub } from "./api";

  /** With a `heading` it is a summary, without the organiser's buttons. */
  let {
    club,
    night,
    heading,
    onchange,
  }: { club: ClubPage; night: Fixture; heading?: string; onchange: () => unknown } = $props();
  const task = new Task();
  const role = $derived(club.you?.role);

  const act = (type: string, { id, next } = night) =>
    task.run(async () => {
      const { opened } = await askClub<Fixtures>(club.code, "night", { type, night: id, next }).finally(
        onchange,
      );
      if (opened) go(`e/${opened}`);
    });

  async function ask(type: string) {
    const [seen, title] = [night, t(`night.${type}`)];
    const text = t(`night.${type}-about`, { time: appointment(seen.next) });
    if (await confirm({ title, text, yes: title, no: t("back"), isSafe: type === "open" }))
      await act(type, seen);
  }
</script>

<section class="panel stack">
  <div>
    <h2>{heading ?? night.title}</h2>
    <p><strong>{appointment(night.next)}</strong></p>
    <p class="soft">
      {[heading && night.title, night.weekly && t("night.weekly")].filter(Boolean).join(" · ")}
    </p>
  </div>
  {#if role === "member" || role === "organiser"}
    <div class="fields" style:--least="7rem">
      <button class="button" aria-pressed={night.reply === true} onclick={() => act("coming")}>
        {t("night.coming")}
      </button>
      <button class="button" aria-pressed={night.reply === false} onclick={() => act("not-coming")}>
        {t("night.not-coming")}
      </button>
    </div>
  {/if}
  {#if night.coming.length || night.not_coming.length}
    <div class="soft">
      {#if night.coming.length}<p>
          {t("night.who-comes", { n: night.coming.length, names: list(night.coming) })}
        </p>{/if}
      {#if night.not_coming.length}<p>{t("night.who-cannot", { names: list(night.not_coming) })}</p>{/if}
    </div>
  {/if}
  {#if role === "organiser" && !heading}
    <div class="row wrap">
      <button class="button small" onclick={() => ask("open")}>{t("night.open")}</button>
      {#if night.weekly}<button class="button small" onclick={() => ask("skip")}>
          {t("night.skip")}
        </button>{/if}
      <button class="button small bad" onclick={() => ask("cancel")}>{t("night.cancel")}</button>
    </div>
  {/if}
  <Failure text={task.error} />
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }
</style>

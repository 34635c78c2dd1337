<!-- The first screen's panel: the choices, and the one tap that deals. -->
<script lang="ts">
  import { chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { dealAhead, isOpen, readTable, startTable, type SavedTable } from "../device/saved";
  import { python } from "../device/worker.svelte";
  import { lengthText, variant } from "../games";
  import { t } from "../i18n.svelte";
  import { explain, isRefusal } from "../notices.svelte";
  import { goAfter } from "../route.svelte";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import Stuck from "./Stuck.svelte";
  import TableOptions from "./TableOptions.svelte";

  const task = new Task();
  let saved = $state.raw<SavedTable>();
  let confirming = $state(false);
  const settings = $derived(chosenTable(preferences));
  const open = $derived(isOpen(saved) && saved.state.settings.game === preferences.game ? saved.state : null);

  let givenUp: SavedTable | undefined;
  const look = async () => (saved = await readTable(preferences.game).catch(() => undefined));

  const deal = () =>
    task.run(async () => {
      confirming = false;
      const started = startTable(settings, givenUp);
      await goAfter(started.then((has) => has && `play/${settings.game}`));
      if (await started) return;
      await look(); // another tab has dealt
      confirming = true;
    });

  $effect(() => void look());
  $effect(() => {
    const wanted = settings;
    task.error = "";
    // Dealing ahead is also what finds settings that contradict each other.
    if (python.status === "ready") {
      dealAhead(wanted).catch(
        (error) => wanted === settings && isRefusal(error) && (task.error = explain(error)),
      );
    }
  });
</script>

<svelte:document onvisibilitychange={look} />

<section class="panel stack" aria-label={t("home.against-bots")}>
  <TableOptions solo />
  <Failure text={task.error} />
  <div class="row listed go">
    {#if open}
      <button class="button" onclick={() => (confirming = true)}>
        {t("home.new-game")}
      </button>
      <a class="button primary grow" href="#/play/{preferences.game}">
        <span>
          {t("home.continue")}<small>
            {variant(open.settings)}{lengthText(open.settings)} · {t(`level.${open.settings.level}`)}
          </small>
        </span>
      </a>
    {:else}
      <button class="button primary grow" onclick={deal}>
        {t(task.busy ? "home.dealing" : "home.deal")}
      </button>
    {/if}
  </div>
</section>

{#if task.code.startsWith("problem.storage")}<Stuck code={task.code} onretry={deal} />{/if}
{#if confirming}
  <Sheet title={t("home.abandon")} onclose={() => (confirming = false)}>
    <p>{t(open?.phase === "playing" ? `home.abandon-${preferences.game}` : "home.abandon-match")}</p>
    <div class="row">
      <button class="button grow" onclick={() => ((givenUp = saved), deal())}>{t("home.abandon-yes")}</button>
      <a class="button primary grow" href="#/play/{preferences.game}">{t("home.continue")}</a>
    </div>
  </Sheet>
{/if}

<style>
  section {
    gap: 8px;
    padding: 12px 14px 4px;
    border: 0;
    box-shadow: var(--shadow);
  }
  /* In reach however much lies above it. */
  .go {
    position: sticky;
    bottom: var(--tabs);
    margin: -4px -4px 0;
    padding: 4px 4px 10px;
    background: var(--surface);
  }
  section .button {
    min-height: 52px;
  }
  section .primary {
    font-size: 1.15rem;
  }
  small {
    display: block;
    font-size: 0.72rem;
    font-weight: 500;
  }
</style>

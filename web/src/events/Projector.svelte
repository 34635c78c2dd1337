<!-- An event's standings for a wall: everyone on one screen, with the way to join. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n.svelte";
  import { qrCode } from "../online/api";
  import { goBack, linkTo } from "../route.svelte";
  import Countdown from "../table/Countdown.svelte";
  import Failure from "../ui/Failure.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { followEvent } from "./following.svelte";
  import { kindText, scoreText, stageText } from "./words";

  // A row is about this many times as wide as its letters are high, and takes 1.5 of them in height.
  const ROW_WIDTH = 14;
  let { id }: { id: string } = $props();
  const followed = untrack(() => followEvent(id));
  const event = $derived(followed.value);
  const count = $derived(event?.standings.length ?? 0);
  let width = $state(0);
  let height = $state(0);

  const layout = $derived.by(() => {
    const options = Array.from({ length: 10 }, (_, index) => {
      const [columns, rows] = [index + 1, Math.max(1, Math.ceil(count / (index + 1)))];
      return { rows, columns, size: Math.min(44, width / columns / ROW_WIDTH, height / rows / 1.5) };
    });
    return options.reduce((best, other) => (other.size > best.size ? other : best));
  });
</script>

<svelte:head><title>{event?.title ?? "twobad"}</title></svelte:head>

<div class="felt wall">
  <header class="row">
    <IconButton icon="back" label={t("back")} onclick={goBack} />
    {#if event}
      <div class="grow">
        <h1>{event.title}</h1>
        <p role="status">
          {kindText(event)} · <strong>{stageText(event)}</strong>
          {#if event.seconds && event.phase === "running"}<Countdown
              deadline={followed.time + 1000 * event.seconds}
            />{/if}
        </p>
        {#if event.phase === "open"}
          <p>
            {t("event.players", { n: event.players })} ·
            <strong class="address">{linkTo(`e/${event.code}`)}</strong>
          </p>
        {/if}
      </div>
      {#if event.phase !== "finished"}
        <img
          class={{ large: event.phase === "open" }}
          src={qrCode(linkTo(`e/${event.code}`))}
          alt={t("friends.qr")}
        />
      {/if}
    {/if}
  </header>
  <Failure text={followed.failure} />
  <main bind:clientWidth={width} bind:clientHeight={height}>
    <ol
      class="plain-list"
      style:--rows={layout.rows}
      style:--columns={layout.columns}
      style:font-size="{layout.size}px"
    >
      {#each event?.standings ?? [] as row (row.name)}
        <li class={{ out: row.status !== "in", top: event!.round && row.place === 1 }}>
          {#if event!.round}<span class="place">{row.place}</span>{/if}
          <span class="grow one-line typed">{row.name}</span>
          {#if event!.round}<strong>{scoreText(row)}</strong>{/if}
        </li>
      {/each}
    </ol>
  </main>
</div>

<style>
  /* It fills a screen, so the screen sets the size of its text. */
  .wall {
    --rem: 16px;
    font-size: var(--rem);
    display: flex;
    flex-direction: column;
    gap: 1.5dvh;
    height: 100dvh;
    padding: 2dvh max(2vw, var(--gutter-right)) 2dvh max(2vw, var(--gutter-left));
  }
  h1 {
    font-size: clamp(19px, 3.6vw, 5.5dvh);
    overflow-wrap: anywhere;
  }
  header p {
    color: var(--soft);
    font-size: clamp(14px, 1.8vw, 3dvh);
  }
  .address {
    overflow-wrap: anywhere;
  }
  img {
    width: min(14dvh, 24vw);
    border-radius: 8px;
  }
  .large {
    width: min(30dvh, 34vw);
  }
  main {
    position: relative;
    flex: 1;
  }
  ol {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), 1.5em) / repeat(var(--columns), minmax(0, 20em));
    grid-auto-flow: column;
    place-content: center;
    column-gap: 1em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    border-bottom: 1px solid var(--line);
  }
  .place {
    min-width: 1.8em;
    color: var(--soft);
    text-align: right;
  }
  .top {
    color: var(--accent);
  }
  .out {
    color: var(--soft);
    font-weight: 300;
  }
</style>

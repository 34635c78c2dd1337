<!-- The games in a file from the arena, a page at a time. -->
<script lang="ts">
  import { gain, t } from "../i18n.svelte";
  import Failure from "../ui/Failure.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { Saved } from "./records";
  import { namesOf, routeTo, watching } from "./watching.svelte";

  const { file } = $derived(watching);

  function result(game: Saved): string {
    const { payoffs } = game.record;
    const won = (seat: number) => (Array.isArray(payoffs) ? ` ${gain(Number(payoffs[seat]))}` : "");
    return namesOf(game)
      .map((name, seat) => name + won(seat))
      .join(" · ");
  }
</script>

{#if file}
  <section class="panel stack" aria-label={file.name}>
    <div class="row">
      <div class="grow" role="status">
        <h2>{file.name}</h2>
        <p class="soft">{t("watch.about", { n: file.games.length })}</p>
      </div>
      <IconButton icon="close" label={t("watch.close")} onclick={() => (watching.file = undefined)} />
    </div>
    {#if file.damaged.length}
      <Failure text={t("watch.damaged", { n: file.damaged.length, line: file.damaged[0] })} />
    {/if}
    <ul class="plain-list">
      {#each file.games.slice(0, watching.shown) as game, index (game)}
        <li>
          <a class="row" href="#/{routeTo(game)}">
            <span class="grow">
              <strong>{t("watch.game", { number: index + 1 })}</strong>
              <span class="soft">{result(game)}</span>
            </span>
            <Icon name="forward" size={16} />
          </a>
        </li>
      {/each}
    </ul>
    {#if file.games.length > watching.shown}
      <button class="button" onclick={() => (watching.shown *= 2)}>{t("games.more")}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }
  li {
    border-top: 1px solid var(--line);
  }
  a {
    min-height: var(--touch);
    padding: 10px 0;
    color: inherit;
    text-decoration: none;
  }
  a .grow {
    display: grid;
  }
</style>

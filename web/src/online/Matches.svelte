<!-- An account's latest matches against people, each of whom can still be blocked or reported. -->
<script lang="ts">
  import { variant } from "../games";
  import type { FinishedMatch } from "../../generated/messages";
  import { date, signed, t } from "../i18n.svelte";
  import { goneText, isPerson } from "../table/words";
  import IconButton from "../ui/IconButton.svelte";
  import { api } from "./api";
  import { concern } from "./concern.svelte";

  const SHOWN = 5;
  let shown = $state(SHOWN);
  const found = api<{ matches: FinishedMatch[] }>("matches").catch(() => ({ matches: [] }));
</script>

{#await found then { matches }}
  {#if matches.length}
    <section class="panel stack">
      <h2>{t("account.matches")}</h2>
      {#each matches.slice(0, shown) as { id, code, time, settings, standings } (id)}
        <details>
          <summary>
            {t(`game.${settings.game}`)} · {variant(settings)}
            <small class="soft">{date(time)}</small>
          </summary>
          {#each standings as who, row (row)}
            {const name = $derived(who.name ?? t("account.gone"))}
            <div class="row placing">
              <span class="soft">{who.place}</span>
              <span class="grow one-line typed">
                {who.bot ? t("seat.bot", { level: t(`level.${who.bot}`) }) : name}
                {#if who.forfeit}<small class="soft">{goneText({ forfeit: who.forfeit })}</small>{/if}
              </span>
              <strong class={{ good: who.net > 0, bad: who.net < 0 }}>{signed(who.net)}</strong>
              <span class="tool">
                {#if isPerson(who) && !who.you}
                  <IconButton
                    icon="flag"
                    label={t("safety.about", { name })}
                    onclick={() => (concern.about = { code, name })}
                  />
                {/if}
              </span>
            </div>
          {/each}
        </details>
      {/each}
      {#if matches.length > shown}
        <button class="button" onclick={() => (shown += 2 * SHOWN)}>{t("games.more")}</button>
      {/if}
    </section>
  {/if}
{/await}

<style>
  section {
    gap: 4px;
  }
  summary small {
    display: block;
    padding-left: 1.2em;
    font-weight: 400;
  }
  .placing {
    min-height: var(--touch);
  }
  .tool {
    flex: none;
    width: var(--touch);
  }
</style>

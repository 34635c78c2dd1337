<!-- The daily challenge. `id` is a past day, or nothing for today. -->
<script lang="ts">
  import { FORMAT } from "../device/storage.svelte";
  import type { BestLine, Daily, DailyPlace } from "../../generated/messages";
  import { language, signed, t } from "../i18n.svelte";
  import { explain, isRefusal } from "../notices.svelte";
  import { go, linkTo } from "../route.svelte";
  import { pack } from "../study/sharing";
  import CopyLink from "../ui/CopyLink.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import { session } from "./account.svelte";
  import { api } from "./api";

  let { id }: { id: string } = $props();
  const task = new Task();
  const start = task.submit(async () => go(`t/${(await api<{ code: string }>("daily", "POST")).code}`));

  const dayText = (day: string) =>
    new Intl.DateTimeFormat(language(), { dateStyle: "full", timeZone: "UTC" }).format(new Date(day));
  const dayBefore = (day: string) => new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
  const placeText = ({ place, players }: DailyPlace) => t("daily.place", { place, players });
  const lineLink = ({ record, name }: BestLine) =>
    `#/shared/${pack({ app: "twobad", format: FORMAT, shared: { record, seat: 0, names: [name] } })}`;

  /** Against the other players only: a score or a win would hint at the cards. */
  const square = ({ place, beaten }: DailyPlace) => (place === 1 ? "🟩" : beaten >= place - 1 ? "🟨" : "⬛");
  const shareText = ({ day, results, total, streak }: Daily) =>
    [`twobad ${day}`, results.map(square).join(""), placeText(total!), `🔥${streak}`, linkTo("daily")].join(
      " ",
    );
</script>

<Page title={t("tile.daily")}>
  {#await api<Daily>(id ? `daily?day=${encodeURIComponent(id)}` : "daily")}
    <p class="soft" role="status">{t("loading")}</p>
  {:then daily}
    {const { total, results, leaders, best } = $derived(daily)}
    <section class="panel stack">
      <h2>{dayText(daily.day)}</h2>
      <p class="soft">{t("daily.about", { n: daily.deals })}</p>
      <ul class="plain-list figures">
        <li>
          <strong>{total ? signed(total.result) : "–"}</strong>{total ? placeText(total) : t("scores.total")}
        </li>
        <li><strong>{daily.streak}</strong>{t("daily.streak")}</li>
        <li><strong>{daily.players}</strong>{t("daily.players")}</li>
      </ul>
      {#if total}
        <p class="squares" aria-hidden="true">{results.map(square).join(" ")}</p>
        <CopyLink link={shareText(daily)} label={t("daily.share")} />
      {:else if !daily.over && session.account}
        <button class="button primary" onclick={start}>
          {t(daily.code ? "home.continue" : "daily.play")}
        </button>
      {:else if !daily.over}
        <a class="button primary" href="#/account">{t("daily.sign-in")}</a>
      {/if}
      {#if daily.over && daily.code}<p>{t("daily.lapsed")}</p>{/if}
      {#if daily.over}<a class="button" href="#/daily">{t("daily.play")}</a>{/if}
      <Failure text={task.error} />
    </section>
    {#if results.length}
      <table class="results">
        <thead>
          <tr>
            <th>{t("daily.your-deals")}</th><th>{t("result.this-deal")}</th><th>{t("daily.standing")}</th>
          </tr>
        </thead>
        <tbody>
          {#each results as deal, index (index)}
            <tr>
              <th scope="row">{t("daily.deal", { number: index + 1 })}</th>
              <td class={deal.result > 0 ? "good" : "bad"}>{signed(deal.result)}</td><td>
                {placeText(deal)}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if best.length}
      <h2>{t("daily.best")}</h2>
      {#each best as line (line.number)}
        <a class="button line" href={lineLink(line)}>
          {t("daily.deal", { number: line.number })} · {line.name} · {signed(line.result)}
        </a>
      {/each}
    {:else if total}<p class="soft">{t("daily.best-later")}</p>{/if}
    {#if leaders.length}
      <table>
        <thead>
          <tr><th>#</th><th class="left">{t("scores.player")}</th><th>{t("scores.total")}</th></tr>
        </thead>
        <tbody>
          {#each leaders as { name, place, result } (name)}
            <tr class={{ you: name === session.account?.name }}>
              <td>{place}</td><th scope="row" class="left">{name}</th><td>{signed(result)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <a class="button" href="#/daily/{dayBefore(daily.day)}">{t("daily.earlier")}</a>
  {:catch error}
    <Failure text={isRefusal(error) ? t("server.no-day") : explain(error)} />
    {#if id}<a class="button" href="#/daily">{t("daily.play")}</a>{/if}
  {/await}
</Page>

<style>
  .squares {
    font-size: 1.5rem;
    text-align: center;
  }
</style>

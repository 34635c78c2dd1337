<script lang="ts">
  import { chosenTable, preferences } from "../device/preferences.svelte";
  import type { Settings } from "../generated/messages";
  import { list, t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import { go } from "../route.svelte";
  import TableOptions from "../screens/TableOptions.svelte";
  import { variant } from "../table/words";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { api, playerToken } from "./api";
  import NameField from "./NameField.svelte";

  const task = new Task();
  const lobby = api<{ tables: { code: string; settings: Settings; names: string[] }[] }>("tables");
  let code = $state("");
  let clock = $state(0);
  let listed = $state(false);

  const create = task.submit(async () => {
    const settings = { ...chosenTable(preferences.game), clock };
    const table = { settings, listed, name: preferences.name, token: await playerToken() };
    go(`t/${(await api<{ code: string }>("tables", "POST", table)).code}`);
  });
  const join = task.submit(async () =>
    go(`t/${code.normalize("NFKC").split("/").at(-1)!.replace(/\W/g, "").toUpperCase()}`),
  );
</script>

<Page title={t("tile.friends")}>
  <form class="panel row" onsubmit={join}>
    <input
      class="grow"
      required
      autocapitalize="characters"
      autocomplete="off"
      aria-label={t("friends.code")}
      placeholder={t("friends.code")}
      bind:value={code}
    />
    <button class="button">{t("friends.join")}</button>
  </form>
  <form class="panel stack" onsubmit={create}>
    <h2>{t("friends.new")}</h2>
    <NameField />
    <TableOptions />
    <Choice
      label={t("friends.clock")}
      options={[0, 15, 30, 60]}
      bind:value={clock}
      text={(n) => (n ? t("seconds", { n }) : t("friends.no-clock"))}
    />
    <Toggle label={t("friends.listed")} bind:checked={listed} />
    <Failure text={task.error} />
    <button class="button primary" disabled={task.busy}>{t("friends.create")}</button>
  </form>
  <section class="panel stack">
    <h2>{t("friends.lobby")}</h2>
    {#await lobby}
      <p class="soft">{t("loading")}</p>
    {:then { tables }}
      {#each tables as { code, settings, names } (code)}
        <div class="row">
          <div class="grow">
            <strong>{t(`game.${settings.game}`)} · {variant(settings)}</strong>
            <p class="soft one-line">{names.length}/{settings.seats} · {list(names)}</p>
          </div>
          <a class="button" href="#/t/{code}">{t("friends.join")}</a>
        </div>
      {:else}
        <p class="soft">{t("friends.lobby-empty")}</p>
      {/each}
    {:catch error}
      <Failure text={explain(error)} />
    {/await}
  </section>
</Page>

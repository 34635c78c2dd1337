<script lang="ts">
  import { chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import { goAfter } from "../route.svelte";
  import TableOptions from "../screens/TableOptions.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { api, playerToken } from "./api";
  import ClockChoice from "./ClockChoice.svelte";
  import CodeField from "./CodeField.svelte";
  import Lobby from "./Lobby.svelte";
  import NameField from "./NameField.svelte";
  import OwnTables from "./OwnTables.svelte";

  const task = new Task();
  const chosen = preferences.friends;
  let sit = $state(true);

  const create = task.submit(async () => {
    const settings = { ...chosenTable(chosen), clock: chosen.clock };
    const table = {
      settings,
      sit,
      listed: chosen.listed,
      name: preferences.name,
      token: await playerToken(),
    };
    await goAfter(api<{ code: string }>("tables", "POST", table).then(({ code }) => `t/${code}`));
  });
</script>

<Page title={t("tile.friends")}>
  <CodeField label={t("friends.code")} screen="t" />
  <OwnTables />
  <Lobby />
  <form class="panel stack" onsubmit={create}>
    <h2>{t("friends.new")}</h2>
    <NameField />
    <TableOptions solo={false} />
    <ClockChoice bind:clock={chosen.clock} />
    <Toggle label={t("friends.listed")} bind:checked={chosen.listed} />
    <Toggle label={t("friends.host-sits")} bind:checked={sit} />
    <Failure text={task.error} />
    <button class="button primary" disabled={task.busy}>{t("friends.create")}</button>
  </form>
</Page>

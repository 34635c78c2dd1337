<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import type { RatingBoard } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import { accountCall, lookForAccount, session } from "./account.svelte";
  import { api } from "./api";
  import Blocked from "./Blocked.svelte";
  import { POOL_NAMES } from "./pools";
  import RatingChart from "./RatingChart.svelte";
  import Standings from "./Standings.svelte";

  const task = new Task();
  let mode = $state<"sign-in" | "sign-up">("sign-in");
  let sheet = $state<"password" | "delete" | null>(null);
  let name = $state(preferences.name);
  const secrets = $state({ password: "", new_password: "" });

  // Offline, the account as it was last seen is shown.
  void lookForAccount();

  /** What was typed into one form is never in the next. */
  function open(next: typeof sheet) {
    sheet = next;
    secrets.password = secrets.new_password = task.error = "";
  }

  const call = (path: string, method: string, done?: string) =>
    task.submit(async () => {
      const { password } = secrets;
      const body =
        sheet === "password" ? secrets : sheet ? { password } : session.account ? {} : { name, password };
      await accountCall(path, method, body);
      preferences.name = session.account?.name ?? "";
      open(null);
      if (done) toast(t(done));
    });
</script>

{#snippet password(field: keyof typeof secrets, label: string, isNew = false)}
  <label class="field">
    <span>{t(label)}</span>
    <input
      type="password"
      required
      autocomplete={isNew ? "new-password" : "current-password"}
      bind:value={secrets[field]}
    />
  </label>
{/snippet}

<Page title={session.account?.name ?? t("account.title")}>
  {#if session.account}
    <div class="panel"><Standings standings={session.account.standings} /></div>
    {#each POOL_NAMES as pool (pool)}
      {#await api<RatingBoard>(`ratings?pool=${pool}`).catch(() => null) then board}
        {#if board?.history.length}<RatingChart {board} />{/if}
      {/await}
    {/each}
    <a class="button primary" href="#/games">{t("account.games")}</a>
    <a class="button" href="#/board">{t("tile.board")}</a>
    <a class="button" href="api/account/export" download>{t("account.export")}</a>
    <button class="button" onclick={() => open("password")}>{t("account.change-password")}</button>
    <button class="button" onclick={call("session", "DELETE")}>{t("account.sign-out")}</button>
    <button class="button bad" onclick={() => open("delete")}>{t("account.delete")}</button>
    {#if !sheet}<Failure text={task.error} />{/if}
  {:else}
    <form class="panel stack" onsubmit={call(mode === "sign-up" ? "account" : "session", "POST")}>
      <Choice
        label={t("account.title")}
        hideLabel
        options={["sign-in", "sign-up"]}
        bind:value={mode}
        text={(mode) => t(`account.${mode}`)}
      />
      <p class="soft">{t("account.about")}</p>
      <label class="field">
        <span>{t("account.name")}</span><input required autocomplete="username" bind:value={name} />
      </label>
      {@render password(
        "password",
        mode === "sign-up" ? "account.choose-password" : "account.password",
        mode === "sign-up",
      )}
      <Failure text={task.error} />
      <button class="button primary" disabled={task.busy}>{t(`account.${mode}`)}</button>
      {#if mode === "sign-in"}<p class="soft">{t("account.forgot")}</p>{/if}
    </form>
  {/if}
  <Blocked />
</Page>

{#if sheet === "password"}
  <Sheet title={t("account.change-password")} onclose={() => open(null)}>
    <form class="stack" onsubmit={call("account/password", "POST", "account.password-changed")}>
      {@render password("password", "account.password")}
      {@render password("new_password", "account.new-password", true)}
      <Failure text={task.error} />
      <button class="button primary">{t("account.change-password")}</button>
    </form>
  </Sheet>
{:else if sheet === "delete"}
  <Sheet title={t("account.delete")} onclose={() => open(null)}>
    <form class="stack" onsubmit={call("account", "DELETE", "account.deleted")}>
      <p>{t("account.delete-about")}</p>
      {@render password("password", "account.password")}
      <Failure text={task.error} />
      <button class="button bad">{t("account.delete")}</button>
    </form>
  </Sheet>
{/if}

<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import { Task } from "../ui/task.svelte";
  import PasswordField from "./PasswordField.svelte";
  import { signIn, signUp } from "./signing";

  const task = new Task();
  let mode = $state<"sign-in" | "sign-up">("sign-in");
  let name = $state(preferences.name);
  let password = $state("");
  const isNew = $derived(mode === "sign-up");
  const submit = task.submit(() => (isNew ? signUp(name, password) : signIn("session", { name, password })));
</script>

<form class="panel stack" onsubmit={submit}>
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
  <PasswordField
    label={isNew ? "account.choose-password" : "account.password"}
    {isNew}
    bind:value={password}
  />
  <Failure text={task.error} />
  <button class="button primary" disabled={task.busy}>{t(`account.${mode}`)}</button>
  {#if !isNew}
    <div class="row wrap">
      <a class="button small" href="#/recover">{t("account.forgot")}</a>
      <a class="button small" href="#/link">{t("link.follow")}</a>
    </div>
  {/if}
</form>

<style>
  a {
    flex: 1 1 auto;
  }
</style>

<!-- Sets a new password by a recovery code. `id` is the code in a link from the server's host. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import { decoded, replaceRoute } from "../route.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import PasswordField from "./PasswordField.svelte";
  import SecretField from "./SecretField.svelte";
  import { signIn } from "./signing";

  let { id }: { id: string } = $props();
  const task = new Task();
  const typed = $state({ code: untrack(() => decoded(id)), new_password: "" });

  const recover = task.submit(async () => {
    await signIn("session/recovery", typed);
    replaceRoute("account");
    toast(t("account.password-changed"));
  });
</script>

<Page title={t("recovery.set")}>
  <form class="panel stack" onsubmit={recover}>
    {#if !id}<p class="soft">{t("recovery.where")}</p>{/if}
    <SecretField label="recovery.code" bind:value={typed.code} />
    <PasswordField label="account.new-password" isNew bind:value={typed.new_password} />
    <Failure text={task.error} />
    <button class="button primary" disabled={task.busy}>{t("recovery.set")}</button>
  </form>
</Page>

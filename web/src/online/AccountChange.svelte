<!-- The changes to an account that need its password. -->
<script module lang="ts">
  export type Kind = "change-password" | "new-recovery" | "delete";
</script>

<script lang="ts">
  import { t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { session } from "./account.svelte";
  import PasswordField from "./PasswordField.svelte";
  import { accountCall, deleteAccount } from "./signing";

  let { kind, onclose }: { kind: Kind; onclose: () => void } = $props();
  const task = new Task();
  const secrets = $state({ password: "", new_password: "" });
  let keeps = $state(false);

  const submit = task.submit(async () => {
    const [{ password }, own] = [secrets, `?account=${session.account!.id}`];
    if (kind === "new-recovery") await accountCall(`account/recovery-code${own}`, { password });
    else if (kind === "delete") await deleteAccount(password, keeps).then(() => toast(t("account.deleted")));
    else
      await accountCall(`account/password${own}`, secrets).then(() => toast(t("account.password-changed")));
    onclose();
  });
</script>

<Sheet title={t(`account.${kind}`)} {onclose}>
  <form class="stack" onsubmit={submit}>
    {#if kind !== "change-password"}<p>{t(`account.${kind}-about`)}</p>{/if}
    <PasswordField label="account.password" bind:value={secrets.password} />
    {#if kind === "change-password"}
      <PasswordField label="account.new-password" isNew bind:value={secrets.new_password} />
    {:else if kind === "delete"}<Toggle label={t("account.keep")} bind:checked={keeps} />{/if}
    <Failure text={task.error} />
    <button class={["button", kind === "delete" ? "bad" : "primary"]} disabled={task.busy}>
      {t(`account.${kind}`)}
    </button>
  </form>
</Sheet>

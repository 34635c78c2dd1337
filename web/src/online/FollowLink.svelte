<!-- Signs in by another device's link. It waits for a tap, so that no link signs anyone in unawares. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import { decoded, replaceRoute } from "../route.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import { session } from "./account.svelte";
  import SecretField from "./SecretField.svelte";
  import { signIn } from "./signing";

  let { id }: { id: string } = $props();
  const task = new Task();
  let code = $state(untrack(() => decoded(id)));

  const follow = task.submit(async () => {
    await signIn("session/link", { code });
    replaceRoute("");
    toast(session.account ? t("link.done", { name: session.account.name }) : t("link.done-guest"));
  });
</script>

<Page title={t("link.follow")}>
  <form class="panel stack" onsubmit={follow}>
    <p>{t(id ? "link.follow-about" : "link.type-about")}</p>
    <SecretField label="link.code" bind:value={code} />
    {#if session.account}<p class="soft">{t("link.replaces", { name: session.account.name })}</p>{/if}
    <Failure text={task.error} />
    <button class="button primary" disabled={task.busy}>{t("account.sign-in")}</button>
  </form>
</Page>

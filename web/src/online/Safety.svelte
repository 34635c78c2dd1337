<!-- Muting, blocking and reporting someone at a table. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import catalogue from "../../generated/catalogue.json";
  import { t } from "../i18n.svelte";
  import { report, toast } from "../notices.svelte";
  import Failure from "../ui/Failure.svelte";
  import Select from "../ui/Select.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { asPlayer } from "./api";

  const MOST_MUTED = 100;
  let { code, name, onclose }: { code: string; name: string; onclose: () => void } = $props();
  const task = new Task();
  let reason = $state(catalogue.report_reasons[0]);
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  function mute(isMuted: boolean, who = name) {
    const others = preferences.muted.filter((other) => other !== who);
    preferences.muted = isMuted ? [who, ...others].slice(0, MOST_MUTED) : others;
  }

  const send = (path: string, done: string) =>
    task.submit(async () => {
      const who = name; // the sheet may be closed, or about someone else, when the answer comes
      try {
        await asPlayer(path, { code, name, ...(path === "reports" && { reason }) });
      } catch (error) {
        if (isOpen) throw error;
        return report(error);
      }
      if (path === "blocks") mute(true, who);
      toast(t(done, { name: who }));
      if (isOpen) onclose();
    });
</script>

<Sheet title={name} {onclose}>
  <Toggle label={t("safety.mute")} bind:checked={() => preferences.muted.includes(name), mute} />
  <p class="soft">{t("safety.block-about")}</p>
  <button class="button" onclick={send("blocks", "safety.blocked")}>{t("safety.block")}</button>
  <Select
    label={t("safety.reason")}
    options={catalogue.report_reasons}
    bind:value={reason}
    text={(it) => t(`reason.${it}`)}
  />
  <button class="button bad" onclick={send("reports", "safety.reported")}>{t("safety.report")}</button>
  <Failure text={task.error} />
</Sheet>

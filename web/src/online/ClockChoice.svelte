<script lang="ts">
  import { duration, t } from "../i18n.svelte";
  import { isSlow } from "../table/slow";
  import Choice from "../ui/Choice.svelte";

  let { clock = $bindable() }: { clock: number } = $props();
  const [HOUR, DAY] = [3600, 86400];
  const slow = $derived(isSlow({ clock }));
</script>

<Choice
  label={t("slow.pace")}
  options={["live", "slow"]}
  bind:value={() => (slow ? "slow" : "live"), (pace) => (clock = pace === "slow" ? DAY : 0)}
  text={(pace) => t(`slow.pace-${pace}`)}
/>
<Choice
  label={t("friends.clock")}
  options={slow ? [HOUR, 8 * HOUR, DAY, 3 * DAY] : [0, 15, 30, 60]}
  bind:value={clock}
  text={(n) => (n ? duration(n) : t("friends.no-clock"))}
/>
{#if slow}<p class="soft">{t("slow.about")}</p>{/if}

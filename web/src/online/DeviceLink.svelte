<!-- A short-lived link, as a QR code and in letters, that signs another device in as this player. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { DeviceLink } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Countdown from "../table/Countdown.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import { session } from "./account.svelte";
  import { asPlayer } from "./api";

  const MARGIN = 3;
  let { onclose }: { onclose: () => void } = $props();
  const task = new Task();
  let made = $state.raw<DeviceLink & { deadline: number }>();
  let timer: ReturnType<typeof setTimeout>;
  onDestroy(() => clearTimeout(timer));

  const make = () =>
    task.run(async () => {
      const link = await asPlayer<DeviceLink>("links", { page: location.origin + location.pathname });
      made = { ...link, deadline: Date.now() + 1000 * link.seconds };
      timer = setTimeout(() => (made = undefined), 1000 * link.seconds);
    });
  void make();

  const squares = (rows: string[]) =>
    rows
      .flatMap((row, y) => [...row].map((dark, x) => (+dark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")))
      .join("");
</script>

<Sheet title={t("link.another")} {onclose}>
  <p>{t(session.account ? "link.about" : "link.about-guest")}</p>
  {#if made}
    {const side = $derived(made.qr.length + 2 * MARGIN)}
    <svg viewBox="0 0 {side} {side}" role="img" aria-label={t("link.qr")} shape-rendering="crispEdges">
      <path d={squares(made.qr)} />
    </svg>
    <div class="row">
      <strong class="grow secret">{made.code}</strong><Countdown deadline={made.deadline} />
    </div>
    <CopyLink link={made.link} />
    <p class="soft">{t("link.warning")}</p>
  {:else if task.busy}<p class="soft" role="status">{t("loading")}</p>
  {:else}
    <Failure text={task.error || t("link.expired")} />
    <button class="button primary" onclick={make}>{t("link.again")}</button>
  {/if}
</Sheet>

<style>
  svg {
    justify-self: center;
    width: 190px;
    border-radius: 10px;
    background: #fff;
    fill: #000;
  }
</style>

<!-- A code, its link and its QR code. `path` is the route that they lead to. -->
<script lang="ts">
  import { t } from "../i18n.svelte";
  import { linkTo } from "../route.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import { qrCode } from "./api";

  let { code, path, label }: { code: string; path: string; label: string } = $props();
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
</script>

<div class="row">
  <div class="grow">
    <p class="soft">{label}</p>
    <p class={["code", { long: code.length > 6 }]}>{code.toUpperCase()}</p>
    <p class="soft">{t(isLocal ? "friends.local" : "friends.invite")}</p>
  </div>
  <img src={qrCode(linkTo(path))} alt={t("friends.qr")} width="124" height="124" />
</div>
<CopyLink link={linkTo(path)} />

<style>
  .code {
    font-size: 1.8rem;
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  .long {
    font-size: 1.3rem;
    letter-spacing: 0.04em;
  }
  img {
    border-radius: 10px;
  }
</style>

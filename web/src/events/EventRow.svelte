<script lang="ts">
  import type { ListedEvent } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { kindText } from "./words";

  let { event }: { event: ListedEvent } = $props();
</script>

<div class="row listed">
  <div class="grow">
    <strong>{event.title}</strong>
    <p class="soft">{kindText(event)} · {t("event.players", { n: event.players })}</p>
  </div>
  <a class="button" href="#/e/{event.code}">{t("event.see")}</a>
</div>

<script lang="ts" module>
  export const resultTitle = ({ kind, title }: ListedResult) => title || t(`club.kind-${kind}`);
</script>

<script lang="ts">
  import type { ListedResult } from "../../generated/messages";
  import { date, list, t } from "../i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  let { code, result }: { code: string; result: ListedResult } = $props();
</script>

<a class="row result" href="#/c/{code}/result/{result.id}">
  <span class="grow">
    <strong>{resultTitle(result)}</strong>
    <span class="soft">{date(result.time)} · {t("pad.n-deals", { n: result.deals })}</span>
    {#if result.void}<span class="soft bad">{t("club.is-void")}</span>
    {:else if result.winners.length}<span class="soft">
        {t("result.match-top", { name: list(result.winners) })}
      </span>{/if}
  </span>
  <Icon name="forward" size={16} />
</a>

<style>
  a {
    min-height: var(--touch);
    padding: 10px 0;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:not(:last-of-type) {
    border-bottom: 1px solid var(--line);
  }
  .grow {
    display: grid;
  }
</style>

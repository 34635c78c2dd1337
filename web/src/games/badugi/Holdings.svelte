<script lang="ts">
  import Chances from "../../coach/Chances.svelte";
  import { ask } from "../../device/ask";
  import type { Requests } from "../../../generated/messages";
  import { percent, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import Failure from "../../ui/Failure.svelte";

  let { at, nameOf }: { at: Requests["spot"]; nameOf: (seat: number) => string } = $props();
</script>

{#await ask("badugi-holdings", at)}
  <p class="soft" role="status">{t("loading")}</p>
{:then { seats, bands, equities, equity }}
  {const names = $derived(seats.map(nameOf))}
  {#if equity !== null}
    <Chances title={t("holdings.against")} {names} rows={[{ chances: equities }]}>
      {#snippet label()}{t("holdings.equity")}{/snippet}
    </Chances>
    {#if seats.length > 1}<p>{t("holdings.equity-all", { share: percent(equity) })}</p>{/if}
  {/if}
  {#if seats.length}
    <Chances title={t("holdings.hand")} {names} rows={bands}>
      {#snippet label({ size, best, worst })}{t(`holdings.size-${size}`, {
          ranks: `${best}\u2060–\u2060${worst}`,
        })}{/snippet}
    </Chances>
  {:else}<p>{t("holdings.all-shown")}</p>{/if}
  <p class="soft">{t("holdings.equity-about")}</p>
  <p class="soft">{t("holdings.about")}</p>
{:catch error}<Failure text={explain(error)} />{/await}

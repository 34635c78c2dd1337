<!-- One player's rates, each with what it counts and its sample, and Master's where that is known. -->
<script lang="ts">
  import type { OwnRate, Rate } from "../../../generated/messages";
  import { number, t } from "../../i18n.svelte";
  import { share } from "./words";

  let { rates, name }: { rates: (Rate | OwnRate)[]; name: string } = $props();
</script>

<table class="rates">
  <thead>
    <tr>
      <td></td><th>{name}</th>{#if "master" in rates[0]}<th>{t("level.master")}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rates as it (it.name)}
      <tr>
        <th scope="row">{t(`rate.${it.name}`)}<small>{t(`rate.${it.name}.about`)}</small></th>
        <td>{share(it.rate)}<small>{number(it.times)}/{number(it.chances)}</small></td>
        {#if "master" in it}<td>{share(it.master)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.88rem;
  }
  td {
    vertical-align: top;
    white-space: nowrap;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.76rem;
    font-weight: 400;
  }
</style>

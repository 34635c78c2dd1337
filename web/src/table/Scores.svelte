<!-- Everyone who has played in the match, here or not. -->
<script lang="ts">
  import type { TableState } from "../../generated/messages";
  import { gain, money, number, t } from "../i18n.svelte";
  import { botMark, goneText, placeText, rowName } from "./words";

  let { table }: { table: TableState } = $props();
  const { stack, target } = $derived(table.settings);
</script>

{#if table.standings.length}
  <table class="scores">
    <thead>
      <tr>
        <th class="place">#</th>
        <th class="left">{t("scores.player")}</th>
        {#if stack}<th>{t("scores.bought")}</th><th>{t("scores.chips")}</th>{/if}
        {#if target}<th>{t("scores.paid", { target })}</th>{/if}
        <th>{t("scores.total")}</th>
      </tr>
    </thead>
    <tbody>
      {#each table.standings as who, row (row)}
        <tr>
          <td class="place soft">{placeText(who)}</td>
          <th scope="row" class="left">
            {rowName(table, row)}
            <span class="soft">{botMark(table, row)}</span>
            {#if !who.seated}<span class="soft">{goneText(who)}</span>{/if}
          </th>
          {#if stack}<td class="soft">{money(who.bought)}</td><td>{money(who.chips)}</td>{/if}
          {#if target}<td>{number(who.paid)}</td>{/if}
          <td class={{ good: who.net > 0, bad: who.net < 0 }}>{gain(who.net)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .place {
    width: 2em;
    white-space: nowrap;
  }
</style>

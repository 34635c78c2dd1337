<!-- A table of chances, in which a likelier cell is darker. -->
<script lang="ts" generics="Row extends { chances: number[] }">
  import type { Snippet } from "svelte";
  import { percent } from "../i18n.svelte";

  let { title, names, rows, label }: { title: string; names: string[]; rows: Row[]; label: Snippet<[Row]> } =
    $props();
</script>

<table class={{ crowded: names.length > 4, roomy: names.length < 3 }}>
  <thead>
    <tr>
      <th>{title}</th>
      {#each names as name, index (index)}<th>{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row)}
      <tr>
        <th scope="row">{@render label(row)}</th>
        {#each row.chances as chance, index (index)}
          <td style:--share={percent(chance)}>{percent(chance)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
    font-size: 0.9rem;
  }
  .roomy th:first-child {
    width: 50%;
  }
  .crowded {
    font-size: 0.7rem;
    :is(th, td) {
      padding-inline: 1px;
      font-size: inherit;
    }
    th:first-child {
      width: 22%;
    }
  }
  th,
  td {
    padding: 4px;
    text-align: center;
  }
  th {
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: 30%;
    font-weight: 600;
    text-align: left;
  }
  td {
    background: color-mix(in srgb, var(--accent) calc(0.4 * var(--share)), #0000);
  }
</style>

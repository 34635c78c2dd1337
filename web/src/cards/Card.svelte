<script lang="ts" module>
  const pair = (y: number) => [
    [39, y],
    [61, y],
  ];
  const corners = [...pair(38), ...pair(102)];
  const eight = [...pair(28), ...pair(56), ...pair(84), ...pair(112)];
  // prettier-ignore
  const PIPS: Record<string, number[][]> = {
    A: [[50, 70]],
    2: [[50, 40], [50, 100]],
    3: [[50, 38], [50, 70], [50, 102]],
    4: corners,
    5: [...corners, [50, 70]],
    6: [...corners, ...pair(70)],
    7: [...corners, ...pair(70), [50, 54]],
    8: [...corners, ...pair(70), [50, 54], [50, 86]],
    9: [...eight, [50, 70]],
    T: [...eight, [50, 42], [50, 98]],
  };
  const pipSize = (rank: string) =>
    rank === "A" ? 2.3 : "23".includes(rank) ? 1.15 : "9T".includes(rank) ? 0.74 : 0.86;
</script>

<script lang="ts">
  import { HIDDEN } from "./names";

  /** `plain` drops the pips, for cards too small to show them. */
  let { card, plain = false, dim = false }: { card: string; plain?: boolean; dim?: boolean } = $props();
  const rank = $derived(card[0]);
  const suit = $derived(`#suit-${card[1]}`);
</script>

<svg
  viewBox="0 0 100 140"
  aria-hidden="true"
  class={{ dim }}
  style:color="var(--suit-{card[1]})"
  fill="currentColor"
>
  {#if card === HIDDEN}
    <rect x="6" y="6" width="88" height="128" rx="5" fill="url(#back)" />
  {:else if plain}
    <use href="#rank-{rank}" transform="translate(50 41) scale(2.1)" />
    <use href={suit} transform="translate(50 106) scale(2.7)" />
  {:else}
    {#each [0, 180] as angle (angle)}
      <g transform="rotate({angle} 50 70)">
        {#if !PIPS[rank]}<use
            href="#court-{rank}"
            transform="translate(50 70) scale(1 1.05) translate(-50 -70)"
          />{/if}
        <use href="#rank-{rank}" transform="translate(17 22)" />
        <use href={suit} transform="translate(17 51) scale(1.05)" />
      </g>
    {/each}
    {#each PIPS[rank] ?? [] as [x, y] (`${x} ${y}`)}
      <use href={suit} transform="translate({x} {y}) rotate({y > 70 ? 180 : 0}) scale({pipSize(rank)})" />
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9% / 6.5%;
    background: var(--face);
    box-shadow:
      0 0 0 0.5px #0004,
      -1px 2px 5px #0004;
    transition: background 0.2s;
  }
  svg > :global(*) {
    transition: opacity 0.2s;
  }
  /* Still paper and ink, only in the shade of the cloth. */
  .dim {
    background: color-mix(in srgb, var(--face) 80%, var(--felt));
  }
  .dim > :global(*) {
    opacity: 0.55;
  }
</style>

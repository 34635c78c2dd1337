<!-- Lines over deals, with a band of doubt around the first, and named levels to compare with. -->
<script lang="ts">
  import { number } from "../i18n.svelte";

  interface Props {
    label: string;
    xs: number[];
    lines: number[][];
    margins?: number[];
    levels?: [string, number][];
  }
  const HEIGHT = 190;
  let { label, xs, lines, margins, levels = [] }: Props = $props();
  let width = $state(300);
  const band = $derived(
    [1, -1].map((side) => margins?.map((it, index) => lines[0][index] + side * it) ?? []),
  );
  const rules = $derived(levels.length ? levels.map(([, value]) => value) : [0]);
  const all = $derived([...lines.flat(), ...band.flat(), ...rules]);
  const [bottom, top] = $derived([Math.min(...all), Math.max(...all)]);
  const right = $derived(width - (levels.length ? 58 : 8));
  const x = (index: number) =>
    xs.length > 1 ? 44 + ((xs[index] - xs[0]) * (right - 44)) / (xs.at(-1)! - xs[0]) : right;
  const y = (value: number) => 9 + ((top - value) * (HEIGHT - 36)) / (top - bottom || 1);
  const points = (values: number[]) => {
    const placed = values.map((value, index) => `${x(index)},${y(value)}`);
    return values.length === 1 ? [`44,${y(values[0])}`, ...placed] : placed;
  };
  // Names are moved apart where their levels are close.
  const names = $derived(
    levels
      .toSorted((a, b) => b[1] - a[1])
      .reduce<[string, number][]>(
        (placed, [name, value]) => [
          ...placed,
          [name, Math.max(y(value) + 4, (placed.at(-1)?.[1] ?? 0) + 11)],
        ],
        [],
      ),
  );
  const rounded = (value: number) => number(Number(value.toPrecision(2)));
</script>

<figure bind:clientWidth={width}>
  <svg height={HEIGHT} role="img" aria-label={label}>
    <text class="end" x="38" y="13">{rounded(top)}</text>
    <text class="end" x="38" y={y(bottom) + 4}>{rounded(bottom)}</text>
    <text x="44" y={HEIGHT - 4}>{number(xs.length > 1 ? xs[0] : 1)}</text>
    <text class="end" x={right} y={HEIGHT - 4}>{number(xs.at(-1)!)}</text>
    {#each rules as value, index (index)}
      <line x1="44" x2={right} y1={y(value)} y2={y(value)} />
    {/each}
    {#each names as [name, at] (name)}<text x={right + 5} y={at}>{name}</text>{/each}
    <polygon points={[...points(band[0]), ...points(band[1]).reverse()].join(" ")} />
    {#each lines as values, index (index)}
      <polyline class={{ second: index }} points={points(values).join(" ")} />
    {/each}
  </svg>
  <figcaption class="soft">{label}</figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    margin-bottom: 8px;
  }
  text {
    fill: var(--soft);
    font-size: 11px;
  }
  .end {
    text-anchor: end;
  }
  line {
    stroke: var(--soft);
    stroke-dasharray: 2 4;
  }
  polygon {
    fill: var(--link);
    opacity: 0.16;
  }
  polyline {
    fill: none;
    stroke: var(--link);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .second {
    stroke: var(--ink);
    stroke-dasharray: 5 3;
  }
</style>

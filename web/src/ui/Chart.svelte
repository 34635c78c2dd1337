<!-- Lines against dotted levels. The first line has a band of doubt around it, or is shaded down to its level. -->
<script lang="ts">
  import { number } from "../i18n.svelte";

  interface Props {
    label: string;
    lines: number[][];
    /** Without them, the points are evenly spaced and the axis has no numbers. */
    xs?: number[];
    margins?: number[];
    /** The least and the most that the figure can be, where its band is cut off. */
    bounds?: [number, number];
    /** Words the axis. */
    text?: (value: number) => string;
    levels?: [name: string, value: number][];
    flagged?: number[];
    height?: number;
  }
  const rounded = (value: number) =>
    number(Math.abs(value) < 10 ? +value.toPrecision(2) : Math.round(value)).replace("-", "−");
  let {
    label,
    lines,
    xs,
    margins,
    bounds = [-Infinity, Infinity],
    text = rounded,
    levels = [["", 0]],
    flagged = [],
    height = 190,
  }: Props = $props();
  let width = $state(300);
  const places = $derived(xs ?? [...lines[0].keys()]);
  const within = (value: number) => Math.min(bounds[1], Math.max(bounds[0], value));
  const band = $derived(
    [1, -1].map((side) =>
      lines[0].map((it, index) =>
        margins ? within(it + side * margins[index]) : side > 0 ? it : levels[0][1],
      ),
    ),
  );
  const all = $derived([...lines.flat(), ...band.flat(), ...levels.map(([, value]) => value)]);
  const [bottom, top] = $derived([Math.min, Math.max].map((pick) => all.reduce((a, b) => pick(a, b))));
  const left = $derived(Math.max(44, 8 + 6.6 * Math.max(text(top).length, text(bottom).length)));
  const right = $derived(width - (levels[0][0] ? 58 : 8));
  const x = (index: number) =>
    places.length > 1
      ? left + ((places[index] - places[0]) * (right - left)) / (places.at(-1)! - places[0])
      : right;
  const y = (value: number) => 9 + ((top - value) * (height - (xs ? 36 : 18))) / (top - bottom || 1);
  const points = (values: number[]) => {
    const placed = values.map((value, index) => `${x(index)},${y(value)}`);
    return values.length === 1 ? [`${left},${y(values[0])}`, ...placed] : placed;
  };
  // Names are moved apart where their levels are close.
  const names = $derived.by(() => {
    let last = 0;
    const falling = levels.toSorted((a, b) => b[1] - a[1]);
    return falling.map(([name, value]) => ({ name, value, at: (last = Math.max(y(value) + 4, last + 11)) }));
  });
</script>

<figure bind:clientWidth={width}>
  <svg {height} role="img" aria-label={label}>
    <text class="end" x={left - 6} y="13">{text(top)}</text>
    <text class="end" x={left - 6} y={y(bottom) + 4}>{text(bottom)}</text>
    {#if xs}
      <text x={left} y={height - 4}>{number(xs.length > 1 ? xs[0] : 1)}</text>
      <text class="end" x={right} y={height - 4}>{number(xs.at(-1)!)}</text>
    {/if}
    {#each names as { name, value, at } (name)}
      <line x1={left} x2={right} y1={y(value)} y2={y(value)} /><text x={right + 5} y={at}>{name}</text>
    {/each}
    <polygon points={[...points(band[0]), ...points(band[1]).reverse()].join(" ")} />
    {#each lines as values, index (index)}
      <polyline class={{ second: index }} points={points(values).join(" ")} />
    {/each}
    {#each flagged as at (at)}<circle fill="var(--bad)" cx={x(at)} cy={y(lines[0][at])} r="5" />{/each}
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

<!-- A line through values, around a zero line. -->
<script lang="ts">
  import { signed } from "../i18n.svelte";

  interface Props {
    values: number[];
    label: string;
    height?: number;
    flagged?: number[];
    /** The dotted line, where it is not at zero. */
    around?: number;
  }
  let { values, label, height = 130, flagged = [], around = 0 }: Props = $props();
  let width = $state(300);
  const top = $derived(values.reduce((a, b) => Math.max(a, b), around || 1));
  const bottom = $derived(values.reduce((a, b) => Math.min(a, b), around || -1));
  const x = (index: number) => 44 + (index * (width - 54)) / Math.max(1, values.length - 1);
  const y = (value: number) => 9 + ((top - value) * (height - 18)) / (top - bottom || 1);
  const line = $derived(values.map((value, index) => `${x(index)},${y(value)}`).join(" "));
</script>

<div bind:clientWidth={width}>
  <svg {height} role="img" aria-label={label}>
    <text x="38" y="13">{(around ? String : signed)(Math.round(top))}</text>
    <text x="38" y={height - 5}>{(around ? String : signed)(Math.round(bottom))}</text>
    <line x1="44" x2={width - 10} y1={y(around)} y2={y(around)} />
    <polygon points="{x(0)},{y(around)} {line} {x(values.length - 1)},{y(around)}" />
    <polyline points={line} />
    {#each flagged as index (index)}<circle class="flag" cx={x(index)} cy={y(values[index])} r="5" />{/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--soft);
    font-size: 11px;
    text-anchor: end;
  }
  line {
    stroke: var(--soft);
    stroke-dasharray: 2 4;
  }
  polygon {
    fill: var(--link);
    opacity: 0.13;
  }
  polyline {
    fill: none;
    stroke: var(--link);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .flag {
    fill: var(--bad);
  }
</style>

<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    forward: "M9 5l7 7-7 7",
    close: "M6 6l12 12M18 6L6 18",
    help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1",
    settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5v4M9 15v4",
    history: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
    hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
    sort: "M8 19V5L4 9m12-4v14l4-4",
    friends:
      "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.2M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
    person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 21a7.5 7 0 0 1 15 0",
    trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5M12 15v5m-4 0h8",
    learn: "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
    puzzle: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 16.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9zM12 12v.1",
    percent:
      "M19 5L5 19M7 9.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5zM17 19.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
    pad: "M6 4h12v17H6zM9 2v4m6-4v4M9 11h6m-6 4h4",
    share: "M12 15V3L8 7m4-4l4 4M7 11H5v10h14V11h-2",
    crown: "M4 8l4.5 4L12 5l3.5 7L20 8l-1.5 10h-13z",
    flag: "M6 21V4h12l-2.5 4.5L18 13H6",
    bolt: "M13 3L5 13.5h6L10 21l9-11h-6.5z",
    calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7m8-3.5V7",
    chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7",
    grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
    progress: "M4 4v16h16M8 15l4-5 3 3 5-6",
    cards: "M9 4.5l10 1.8-2.5 14.2-10-1.8zM7.6 6.2L3.5 7.4l3 11.3",
    phone: "M7 3h10v18H7zM11 17.5h2",
    swap: "M4 8h15l-4-4M20 16H5l4 4",
    check: "M5 12.5l4.5 4.5L19 7.5",
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name, size = 22 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

<!-- Bots are animals, one to a chair. People show their initial. -->
<script lang="ts" module>
  const POINTED = "M8 19L7 5l11 7zM32 19l1-14-11 7z";
  const ROUND = "M10 17a5 5 0 1 1 5-5zM30 17a5 5 0 1 0-5-5z";
  const MUZZLE = "M20 23c5 0 7 3 7 6s-3 5-7 5-7-2-7-5 2-6 7-6z";
  const eyes = (r: number) => [14.5, 25.5].map((x) => `M${x - r} 21.5a${r} ${r} 0 1 0 0-.1z`).join("");
  // prettier-ignore
  const ANIMALS = [
    { back: "#c9d8c0", fur: "#8a5a3a", ears: ROUND, mask: MUZZLE, light: "#e8cba4" },
    { back: "#f6dfb4", fur: "#e2712e", ears: POINTED, mask: "M7 22c6 0 11 2 13 6 2-4 7-6 13-6-1 8-7 12-13 12S8 30 7 22z", light: "#fff" },
    { back: "#a9d3ae", fur: "#fff", ears: ROUND, earColour: "#2b303a", mask: eyes(4), light: "#69707d" },
    { back: "#bcd0ea", fur: "#8c6a4f", ears: POINTED, mask: eyes(5), light: "#fdf0d0" },
    { back: "#f3c9c0", fur: "#f0a232", ears: ROUND, mask: MUZZLE, light: "#fff", stripes: true },
    { back: "#b9a9d8", fur: "#f4efe8", ears: "M12 16C8 4 12 0 15 1s4 8 3 13zM28 16C32 4 28 0 25 1s-4 8-3 13z", mask: MUZZLE, light: "#fbdada" },
    { back: "#f4e7a8", fur: "#66b05c", ears: "M9 19a5.5 5.5 0 1 1 9-6zM31 19a5.5 5.5 0 1 0-9-6z", mask: MUZZLE, light: "#d9efb8" },
    { back: "#a8dcd9", fur: "#8a93a1", ears: POINTED, mask: MUZZLE, light: "#eef1f5", stripes: true },
  ];
</script>

<script lang="ts">
  let { chair, name, bot }: { chair: number; name: string; bot: boolean } = $props();
  const animal = $derived(ANIMALS[chair]);
</script>

<svg viewBox="0 0 40 40" aria-hidden="true" style:background={animal.back}>
  {#if bot}
    <path d={animal.ears} fill={animal.earColour ?? animal.fur} />
    <ellipse cx="20" cy="22.5" rx="13.5" ry="11.5" fill={animal.fur} />
    <path d={animal.mask} fill={animal.light} />
    {#if animal.stripes}<path
        d="M20 11v6m-4-5.5v3m8-3v3M7 23h4m18 0h4"
        stroke="#3b2a1c"
        stroke-width="1.5"
      />{/if}
    <path d="{eyes(1.7)}M17.7 26h4.6L20 29z" fill="#1b2230" />
  {:else if !name}
    <path d="M20 21a7 7 0 1 0-.1 0zM6 40a14 16 0 0 1 28 0z" fill="#2f5d4a" />
  {:else}
    <text x="20" y="27">{[...name][0]?.toUpperCase()}</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 50%;
  }
  text {
    fill: #1b2230;
    font-size: 20px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>

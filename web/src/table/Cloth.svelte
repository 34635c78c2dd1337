<!-- The table top: the other players round its edge, and whatever lies in the middle. -->
<script lang="ts" module>
  // Where each number of opponents sits, in hundredths of the cloth, clockwise from the player's left.
  // prettier-ignore
  const SPOTS = [
    [[50, 0]],
    [[10, 4], [90, 4]],
    [[0, 14], [50, 0], [100, 14]],
    [[0, 62], [16, 2], [84, 2], [100, 62]],
    [[0, 80], [0, 18], [50, 0], [100, 18], [100, 80]],
    [[0, 100], [0, 50], [20, 0], [80, 0], [100, 50], [100, 100]],
    [[0, 100], [0, 53], [0, 6], [50, 0], [100, 6], [100, 53], [100, 100]],
  ];
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TableState } from "../../generated/messages";
  import { place, timed } from "./motion";
  import { around } from "./words";

  interface Props {
    table: TableState;
    seat: Snippet<[number]>;
    /** Draws the seats so that play goes counter-clockwise. */
    reversed?: boolean;
    /** A result is about to lie over the table. */
    cleared?: boolean;
    children: Snippet;
  }
  let { table, seat, reversed, cleared, children }: Props = $props();
  const chairs = $derived(reversed ? around(table).reverse() : around(table));
</script>

<div class={["cloth", { cleared }]} style:--until="{timed(800)}ms">
  <div class="rail"></div>
  <div class="deck" {@attach place("deck")}></div>
  {#each chairs as chair, index (chair)}
    {const [x, y] = $derived(SPOTS[chairs.length - 1][index])}
    <div
      class={["spot", { side: chairs.length === 3 && y }]}
      style:--along={chairs.length > 1 ? (100 * index) / (chairs.length - 1) : 50}
      style:--x={x}
      style:--inward={Math.abs(x - 50) === 50 && chairs.length > 4
        ? (Math.sign(50 - x) * (y - 50) ** 2) / 2500
        : 0}
      style:--y={y}
    >
      {@render seat(chair)}
    </div>
  {/each}
  {@render children()}
</div>

<style>
  .cloth {
    position: relative;
    flex: 1;
    width: calc(100% - 12px);
    max-width: 1040px;
    min-height: 0;
    container-type: size;
    margin: 0 auto;
  }
  .rail {
    position: absolute;
    inset: calc(var(--seat) * 0.5) calc(var(--seat) * 0.36) calc(var(--seat) * 0.14);
    border-radius: min(34vw, 240px);
    --rim: calc(var(--seat) * 0.085);
    background: radial-gradient(farthest-side, #ffffff1a, #ffffff08);
    box-shadow:
      0 0 0 1.5px #d9a648aa,
      0 0 0 var(--rim) var(--rail),
      0 -1px 0 var(--rim) #ffffff33,
      0 10px 26px var(--rim) #0007,
      inset 0 4px 30px #0005;
  }
  .cleared > :global(:not(.rail)) {
    visibility: hidden;
    transition: visibility 0s var(--until);
  }
  .deck {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1px;
  }
  .spot {
    position: absolute;
    z-index: 1;
    top: calc(var(--y) * 1%);
    left: calc(var(--x) * 1%);
    translate: calc(var(--x) * -1%) calc(var(--y) * -1%);
  }
  @media (min-width: 700px) {
    /* Corner seats move in, to follow the curve. */
    .spot {
      margin-left: calc(var(--inward) * var(--seat) * 0.75);
    }
    .side {
      margin-top: 9dvh;
    }
  }
  /* A phone on its side has room for one row. */
  @media (max-height: 480px) and (min-width: 560px) {
    .spot {
      top: 0;
      left: calc(var(--along) * 1%);
      margin: 0;
      translate: calc(var(--along) * -1%);
    }
  }
</style>

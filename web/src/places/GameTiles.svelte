<!-- A tile for each of a game's own screens that belongs to this place. -->
<script lang="ts">
  import { GAMES } from "../games";
  import type { GameName } from "../../generated/messages";
  import type { PlaceName } from "./places";
  import Tile from "./Tile.svelte";

  let { game, place }: { game: GameName; place: PlaceName } = $props();
</script>

{#each Object.entries(GAMES[game].screens) as [name, screen] (name)}
  {#if screen.icon && screen.place === place}<Tile icon={screen.icon} {name} />{/if}
{/each}

<script lang="ts">
  import { ask } from "../device/ask";
  import { preferences } from "../device/preferences.svelte";
  import { startPractice } from "../device/saved";
  import { report } from "../notices.svelte";
  import { go } from "../route.svelte";
  import Tile from "./Tile.svelte";

  const learn = () =>
    startPractice("lesson", ask("lesson", { game: preferences.game })).then(() => go("play/lesson"), report);
</script>

<Tile icon="learn" name="learn" onclick={learn} />

<script lang="ts">
  import { ask } from "../device/ask";
  import { preferences } from "../device/preferences.svelte";
  import { startPractice } from "../device/saved";
  import { report } from "../notices.svelte";
  import { goAfter } from "../route.svelte";
  import Tile from "./Tile.svelte";

  const learn = () =>
    goAfter(
      startPractice("lesson", ask("lesson", { game: preferences.game })).then(() => "play/lesson"),
    ).catch(report);
</script>

<Tile icon="learn" name="learn" onclick={learn} />

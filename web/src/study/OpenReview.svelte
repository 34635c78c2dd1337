<script lang="ts">
  import { readGame } from "../device/storage.svelte";
  import { Problem } from "../notices.svelte";
  import { synchronise } from "../online/account.svelte";
  import { decoded } from "../route.svelte";
  import Opened from "./Opened.svelte";

  let { id }: { id: string } = $props();

  async function find() {
    const wanted = decoded(id);
    const game = (await readGame(wanted)) ?? (await synchronise().then(() => readGame(wanted)));
    if (!game?.record) throw new Problem("review.missing");
    const { record, seat, names, imported } = game;
    return { record, seat, names, imported, id: wanted };
  }
</script>

<Opened {find} />

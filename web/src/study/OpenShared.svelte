<script lang="ts">
  import { t } from "../i18n.svelte";
  import Opened from "./Opened.svelte";
  import { unpack } from "./sharing";

  let { id }: { id: string } = $props();

  async function find() {
    const game = unpack(id);
    const names = game.names.map((name, seat) => (seat === game.seat && !name ? t("review.sharer") : name));
    return { ...game, names, shared: true };
  }
</script>

<Opened {find} />

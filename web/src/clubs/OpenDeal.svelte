<script lang="ts">
  import type { SeenDeal } from "../../generated/messages";
  import Opened from "../study/Opened.svelte";
  import { askClub } from "./api";

  let { id }: { id: string } = $props();

  async function find() {
    const [code, result, deal] = id.split(".");
    const { record, seat, names } = await askClub<SeenDeal>(code, "deal", {
      result: Number(result),
      deal: Number(deal),
    });
    return { record, names, seat: seat ?? 0, spectated: seat === null };
  }
</script>

<Opened {find} />

<script lang="ts">
  import Opened from "./Opened.svelte";
  import { unpack } from "./sharing";

  let { id }: { id: string } = $props();
</script>

<Opened find={async () => unpack(id)} />

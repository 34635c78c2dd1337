<script lang="ts">
  import Cards from "../cards/Cards.svelte";

  let { cards, only, name, text }: { cards: string; only?: string; name: string; text: string } = $props();
</script>

<div class="row">
  <div style:width="{only ? 110 : 136}px"><Cards {cards} only={only?.split(" ")} size={25} /></div>
  <p class="grow"><strong>{name}</strong><br /><span class="soft">{text}</span></p>
</div>

<style>
  p {
    line-height: 1.2;
  }
</style>

<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#if text}<p class="bad" role="alert">{text}</p>{/if}

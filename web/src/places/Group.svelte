<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    gap: 8px;
  }
  h2 {
    padding-left: 4px;
    font-size: 1.1rem;
  }
</style>

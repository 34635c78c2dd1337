<script lang="ts">
  let { label, multiple, onfiles }: { label: string; multiple?: boolean; onfiles: (files: File[]) => void } =
    $props();

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) onfiles([...input.files]);
    input.value = "";
  }
</script>

<label class="button grow">{label}<input class="unseen" type="file" {multiple} onchange={chosen} /></label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--link);
  }
</style>

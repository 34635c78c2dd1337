<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="row">
  <span class="grow">{label}</span><input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    min-height: var(--touch);
    font-size: 0.95rem;
    line-height: 1.25;
    gap: 14px;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    background: radial-gradient(circle, #fff 10px, #0000 11px) 0 / 28px no-repeat #858e89;
    appearance: none;
    cursor: pointer;
    transition: background 0.15s;
  }
  input:checked {
    background-color: #1a8a63;
    background-position: 100%;
  }
</style>

<!-- A whole number, chosen with one tap. -->
<script lang="ts">
  interface Props {
    label: string;
    options: number[];
    value: number | null;
    text?: (option: number) => string;
    onpick: (option: number) => void;
  }
  let { label, options, value, text = String, onpick }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} style:--columns={Math.min(options.length, 7)}>
  {#each options as option (option)}
    <label>
      <input type="radio" {name} checked={option === value} onchange={() => onpick(option)} />
      {text(option)}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 2px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 44px;
    border-radius: 9px;
    background: var(--sunken);
    font-weight: 600;
  }
  label input[type="radio"] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  label:has(:focus-visible) {
    z-index: 1;
    outline: 3px solid var(--link);
  }
</style>

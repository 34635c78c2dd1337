<!-- A number or a person, chosen with one tap. -->
<script lang="ts">
  interface Props {
    label: string;
    options: number[];
    value: number | null;
    text?: (option: number) => string;
    /** The least width of an option. */
    least: string;
    onpick: (option: number) => void;
  }
  let { label, options, value, text = String, least, onpick }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} style:--least={least}>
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
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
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
    text-align: center;
    overflow-wrap: anywhere;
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

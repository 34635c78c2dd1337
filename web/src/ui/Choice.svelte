<!-- One of a few options, all in sight. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly T[];
    value: T;
    text?: (option: T) => string;
    hideLabel?: boolean;
  }
  let { label, options, value = $bindable(), text = String, hideLabel }: Props = $props();
  const name = $props.id();
</script>

<div class="field" role="radiogroup" aria-label={label}>
  {#if !hideLabel}<span aria-hidden="true">{label}</span>{/if}
  <div>
    {#each options as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        {text(option)}
      </label>
    {/each}
  </div>
</div>

<style>
  div div {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: 13px;
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: var(--touch);
    padding: 0 6px;
    border-radius: 10px;
    color: var(--soft);
    font-size: 0.92rem;
    font-weight: 550;
    line-height: 1.1;
    text-align: center;
  }
  @media (max-width: 26rem) {
    /* So that five stay on one row of a phone. */
    div div:has(> :nth-child(5)) label {
      padding: 0 3px;
      font-size: 0.78rem;
    }
  }
  input[type="radio"] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--surface);
    box-shadow:
      0 1px 3px #0003,
      inset 0 0 0 1px color-mix(in srgb, var(--ink) 35%, #0000);
    color: var(--ink);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--link);
  }
</style>

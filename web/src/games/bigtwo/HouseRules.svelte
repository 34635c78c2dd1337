<!-- The rules that tables change most, then the rest, then a name and a link for the whole. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { ask } from "../../device/ask";
  import { t } from "../../i18n.svelte";
  import { explain, isRefusal, toast } from "../../notices.svelte";
  import { confirm } from "../../ui/confirm.svelte";
  import CopyLink from "../../ui/CopyLink.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Select from "../../ui/Select.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { Task } from "../../ui/task.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { presetOf, type Rules } from "./choices";
  import Multipliers from "./Multipliers.svelte";
  import { forgetNamed, linkFor, LONGEST_NAME, named, nameOf, saveNamed } from "./named.svelte";
  import { DOUBLINGS, OPTIONS, SWITCHES, valueText } from "./rules";

  interface Props {
    rules: Rules;
    preset: string;
    match?: Snippet;
    onreset: () => void;
    onclose: () => void;
  }
  let { rules = $bindable(), preset, match, onreset, onclose }: Props = $props();
  const task = new Task();
  const saved = $derived(nameOf(rules));
  let name = $state(untrack(() => saved) ?? "");
  let refusal = $state("");

  async function save() {
    const wanted = name.trim();
    const replaces = wanted !== saved && named.all.some((one) => one.name === wanted);
    const question = { title: wanted, text: t("named.taken"), yes: t("named.replace") };
    if (!wanted || (replaces && !(await confirm(question)))) return;
    await saveNamed(wanted, rules);
    toast(t("named.saved"));
  }

  async function forget() {
    if (await confirm({ title: saved!, text: t("named.forget-about"), yes: t("named.forget") })) {
      await forgetNamed(saved!);
      name = "";
    }
  }

  $effect(() => {
    let isLatest = true;
    ask("rules", { rules: $state.snapshot(rules) }).then(
      () => isLatest && (refusal = ""),
      (error) => isLatest && (refusal = isRefusal(error) ? explain(error) : ""),
    );
    return () => (isLatest = false);
  });
</script>

{#snippet toggle(setting: string)}
  <Toggle label={t(`rule.${setting}`)} bind:checked={() => !!rules[setting], (on) => (rules[setting] = on)} />
{/snippet}

<Sheet title={t("options.house-rules")} {onclose}>
  <Multipliers bind:steps={() => rules.multipliers as number[][], (steps) => (rules.multipliers = steps)} />
  {#each DOUBLINGS as setting (setting)}{@render toggle(setting)}{/each}
  <label class="row">
    <span class="grow">{t("rule.penalty_cap")}</span>
    <input
      type="number"
      inputmode="numeric"
      min="1"
      placeholder={t("options.no-target")}
      bind:value={() => rules.penalty_cap ?? null, (cap) => (rules.penalty_cap = cap ?? null)}
    />
  </label>
  {#if match}
    <details>
      <summary>{t("options.match")}</summary>
      <div class="stack">{@render match()}</div>
    </details>
  {/if}
  <details>
    <summary>{t("options.more-rules")}</summary>
    <div class="stack">
      {#each Object.entries(OPTIONS).filter(([setting]) => setting !== "multipliers") as [setting, options] (setting)}
        <Select
          label={t(`rule.${setting}`)}
          {options}
          bind:value={() => JSON.stringify(rules[setting]), (value) => (rules[setting] = JSON.parse(value))}
          text={(value) => valueText(setting, JSON.parse(value))}
        />
      {/each}
      {#each SWITCHES.filter((setting) => setting !== "seventeen") as setting (setting)}
        {@render toggle(setting)}
      {/each}
    </div>
  </details>
  {#if !presetOf(rules)}
    {#if !refusal}
      <form class="row" onsubmit={task.submit(save)}>
        <input
          class="grow"
          required
          pattern=".*\S.*"
          maxlength={LONGEST_NAME}
          aria-label={t("named.name")}
          placeholder={t("named.name")}
          bind:value={name}
        />
        {#if saved !== undefined && saved === name.trim()}
          <button type="button" class="button" onclick={task.submit(forget)}>{t("named.forget")}</button>
        {:else}
          <button class="button">{t("named.save")}</button>
        {/if}
      </form>
      <CopyLink link={linkFor({ name: name.trim(), rules })} />
    {/if}
    <button class="button" onclick={onreset}>{t("options.reset", { name: t(`preset.${preset}`) })}</button>
  {/if}
  {#if refusal || task.error}<div class="panel refusal"><Failure text={refusal || task.error} /></div>{/if}
</Sheet>

<style>
  label {
    font-size: 0.95rem;
  }
  label input {
    width: 6em;
  }
  details {
    margin-bottom: -14px;
    border-top: 1px solid var(--line);
  }
  details:last-of-type {
    margin-bottom: 0;
    border-bottom: 1px solid var(--line);
  }
  details .stack {
    padding-bottom: 14px;
  }
  .refusal {
    position: sticky;
    bottom: 0;
    padding: 10px 14px;
    border-color: var(--bad);
    box-shadow: var(--shadow);
  }
</style>

<!-- The rules that tables change most, then the rest, then a name and a link for the whole. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { ask } from "../../device/ask";
  import { list, t } from "../../i18n.svelte";
  import { explain, isRefusal, toast } from "../../notices.svelte";
  import { confirm } from "../../ui/confirm.svelte";
  import CopyLink from "../../ui/CopyLink.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Select from "../../ui/Select.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { Task } from "../../ui/task.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { changes, presetOf, type Rules } from "./choices";
  import Multipliers from "./Multipliers.svelte";
  import { forgetNamed, linkFor, LONGEST_NAME, named, nameOf, saveNamed } from "./named.svelte";
  import { DOUBLINGS, OPTIONS, SWITCHES, valueText } from "./rules";

  interface Props {
    rules: Rules;
    preset: string;
    extra?: Snippet;
    onreset: () => void;
    onclose: () => void;
  }
  let { rules = $bindable(), preset, extra, onreset, onclose }: Props = $props();
  const task = new Task();
  const saved = $derived(nameOf(rules));
  let name = $state(untrack(() => saved) ?? "");
  let refusal = $state("");
  let clashing = $state.raw<Rules>({});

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

  const described = (settings: Rules) =>
    list(
      Object.entries(settings).map(([setting, value]) =>
        typeof value === "string"
          ? `${t(`rule.${setting}`)}: ${valueText(setting, value)}`
          : t(`rule.${setting}`),
      ),
    );

  /** A setting brings along what it needs. What clashes with it goes only at the player's word. */
  async function check(given: Rules, setting: string | undefined, isLatest: () => boolean) {
    const refused = await ask("rules", { rules: given }).then(
      () => "",
      (error) => (isRefusal(error) ? explain(error) : ""),
    );
    const fix =
      refused && setting ? await ask("adjust", { rules: given, setting }).catch(() => {}) : undefined;
    if (!isLatest()) return;
    if (fix && Object.keys(fix.needed).length) {
      Object.assign(rules, fix.needed);
      Object.assign(before, fix.needed);
      toast(t("options.also-set", { rules: described(fix.needed) }));
    } else [refusal, clashing] = [refused, fix?.clashing ?? {}];
  }

  let before = untrack(() => $state.snapshot(rules));
  let touched: string | undefined;
  $effect(() => {
    let isLatest = true;
    const now = $state.snapshot(rules);
    const [changed] = Object.keys(changes(now, before)).filter((setting) => setting !== "seventeen");
    [before, touched] = [now, changed ?? touched];
    void check(now, touched, () => isLatest);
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
      {@render extra?.()}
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
  {#if refusal || task.error}<div class="panel stack refusal">
      <Failure text={refusal || task.error} />
      {#if Object.keys(clashing).length}
        <button class="button" onclick={() => Object.assign(rules, clashing)}>
          {t("options.give-way", {
            rules: list(Object.keys(clashing).map((setting) => t(`rule.${setting}`))),
          })}
        </button>
      {/if}
    </div>{/if}
</Sheet>

<style>
  label {
    font-size: 0.95rem;
  }
  label input {
    width: 6em;
  }
  details {
    border-block: 1px solid var(--line);
  }
  details .stack {
    padding-bottom: 14px;
  }
  .refusal {
    position: sticky;
    bottom: 0;
    gap: 8px;
    padding: 10px 14px;
    border-color: var(--bad);
    box-shadow: var(--shadow);
  }
</style>

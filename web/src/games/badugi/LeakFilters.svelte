<!-- Whose hands a leak report is about, and which of them. -->
<script lang="ts">
  import type { Filter, LeakReport } from "../../../generated/messages";
  import { number, t } from "../../i18n.svelte";
  import Select from "../../ui/Select.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { positionName, stakeName } from "./words";

  interface Props {
    filter: Filter;
    report: LeakReport;
    /** With null, the name is a hero of its own again. */
    onmerge: (name: string, into: string | null) => void;
  }
  let { filter = $bindable(), report, onmerge }: Props = $props();
  let merging = $state(false);

  const WORDS = {
    stake: stakeName,
    position: positionName,
    players: String,
    kind: (kind: string) => t(`leaks.${kind}`),
    opponent: String,
  };
  const LISTS = Object.keys(WORDS) as (keyof typeof WORDS)[];
  const ENDS = ["since", "until"] as const;
  const active = $derived([...LISTS, ...ENDS].filter((name) => filter[name]));
  const hero = $derived(report.heroes.find(({ name }) => name === report.hero));
  const handsOf = (name: string) =>
    t("games.hands", { n: report.heroes.find((it) => it.name === name)!.hands });
</script>

{#if hero && (report.heroes.length > 1 || hero.merged.length)}
  <div class="row hero">
    <Select
      label={t("leaks.hero")}
      options={report.heroes.map(({ name }) => name)}
      bind:value={() => hero.name, (name) => (filter.hero = name)}
      text={(name) => `${name} · ${handsOf(name)}`}
    />
    <button class="button" onclick={() => (merging = true)}>{t("leaks.merge")}</button>
  </div>
{/if}
<details class="panel filters">
  <summary>{t("leaks.filters")}{active.length ? ` · ${number(active.length)}` : ""}</summary>
  <div class="fields">
    {#each ENDS as end (end)}
      <label class="field">
        <span>{t(`leaks.${end}`)}</span><input
          type="date"
          min={end === "until" ? filter.since : ""}
          max={end === "since" ? filter.until : ""}
          bind:value={filter[end]}
        />
      </label>
    {/each}
    {#each LISTS as name (name)}
      <Select
        label={t(`leaks.by_${name}`)}
        options={[...new Set(["", ...report.choices[name], filter[name]])]}
        bind:value={filter[name]}
        text={(value) => (value ? WORDS[name](value) : t("leaks.all"))}
      />
    {/each}
    <button class="button" onclick={() => [...active].forEach((name) => (filter[name] = ""))}>
      {t("leaks.clear")}
    </button>
  </div>
</details>

{#if merging && hero}
  <Sheet title={t("leaks.merge")} onclose={() => (merging = false)}>
    <p>{t("leaks.merge-about", { name: hero.name })}</p>
    {#each [...hero.merged, ...report.heroes
        .map(({ name }) => name)
        .filter((it) => it !== hero.name)].sort() as name (name)}
      {const isMerged = $derived(hero.merged.includes(name))}
      <div class="name">
        <Toggle
          label={name}
          bind:checked={() => isMerged, (wanted) => onmerge(name, wanted ? hero.name : null)}
        />
      </div>
    {/each}
  </Sheet>
{/if}

<style>
  .hero {
    align-items: end;
  }
  details {
    padding: 4px 14px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    align-items: end;
    gap: 8px;
    padding-bottom: 10px;
  }
  input {
    width: 100%;
    min-width: 0;
  }
  .name {
    overflow-wrap: anywhere;
  }
</style>

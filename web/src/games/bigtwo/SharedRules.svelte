<!-- Where a link to someone's house rules leads. -->
<script lang="ts">
  import { preferences } from "../../device/preferences.svelte";
  import { t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { replaceRoute } from "../../route.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Page from "../../ui/Page.svelte";
  import { Task } from "../../ui/task.svelte";
  import { presetOf, type Chosen } from "./choices";
  import { loadNamed, named, nameOf, readLink, saveNamed, type Named } from "./named.svelte";
  import RuleList from "./RuleList.svelte";

  let { id }: { id: string } = $props();
  const task = new Task();

  /** A link never replaces rules that are already kept. */
  function freeName(name: string, number = 1): string {
    const tried = number > 1 ? `${name} ${number}` : name;
    return named.all.some((one) => one.name === tried) ? freeName(name, number + 1) : tried;
  }

  async function use({ name, rules }: Named) {
    await loadNamed();
    if (name && !presetOf(rules) && nameOf(rules) === undefined) await saveNamed(freeName(name), rules);
    for (const choices of [preferences, preferences.friends]) {
      const chosen = choices.bigtwo as Chosen;
      Object.assign(chosen, { rules: structuredClone(rules), seats: rules.seventeen ? 3 : chosen.seats });
      choices.game = "bigtwo";
    }
    replaceRoute("");
  }
</script>

<Page title={t("options.house-rules")}>
  {#await readLink(id)}
    <p role="status">{t("loading")}</p>
  {:then shared}
    <section class="panel stack">
      {#if shared.name}<h2>{shared.name}</h2>{/if}
      <RuleList rules={shared.rules} />
    </section>
    <Failure text={task.error} />
    <button class="button primary" onclick={task.submit(() => use(shared))}>{t("named.use")}</button>
  {:catch error}
    <Failure text={explain(error)} />
  {/await}
</Page>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  section {
    gap: 9px;
  }
  section :global(ul) {
    padding-left: 20px;
  }
</style>

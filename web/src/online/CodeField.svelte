<!-- Opens a table or an event by its typed code, or by a pasted link to either. -->
<script lang="ts">
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";

  let { label, screen }: { label: string; screen: "t" | "e" } = $props();
  let typed = $state("");

  function open(event: Event) {
    event.preventDefault();
    const text = typed.normalize("NFKC");
    const code = text.split("/").at(-1)!.replace(/\W/g, "").toUpperCase();
    go(`${text.match(/#\/([te])\//)?.[1] ?? screen}/${code}`);
  }
</script>

<form class="panel row" onsubmit={open}>
  <input
    class="grow"
    required
    autocapitalize="characters"
    autocomplete="off"
    aria-label={label}
    placeholder={label}
    bind:value={typed}
  />
  <button class="button">{t("friends.join")}</button>
</form>

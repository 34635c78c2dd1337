<!-- Opens a table, an event or a club by its typed code, or by a pasted link. -->
<script lang="ts">
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";

  let { label, screen }: { label: string; screen: "t" | "e" | "c" } = $props();
  const CLUB_CODE = 8;
  let typed = $state("");

  function open(event: Event) {
    event.preventDefault();
    const text = typed.normalize("NFKC");
    const code = text.split("/").at(-1)!.replace(/\W/g, "").toUpperCase();
    const linked = text.match(/#\/([tec]\/\w+)/)?.[1];
    go(linked ?? `${code.length === CLUB_CODE ? "c" : screen}/${code}`);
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

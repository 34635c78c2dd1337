<script lang="ts">
  import { ask } from "../device/ask";
  import { GAMES } from "../games";
  import type { GameName } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { linkTo } from "../route.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Failure from "../ui/Failure.svelte";
  import { download } from "../ui/files";
  import { Task } from "../ui/task.svelte";
  import { pack, shareable, type Reviewed } from "./sharing";

  let { game }: { game: Reviewed } = $props();
  const task = new Task();
  let link = $state("");

  const asLink = task.submit(async () => (link = linkTo(`shared/${pack(await shareable(game))}`)));
  const asFile = task.submit(async () => download("twobad-game.json", JSON.stringify(await shareable(game))));
  const asPhh = task.submit(async () => {
    const imported = game.imported && { ...game.imported, id: game.id };
    download(
      "twobad-hand.phh",
      await ask("phh", { ...(await shareable(game)).shared, imported }),
      "text/plain",
    );
  });
</script>

<h3>{t("share.title")}</h3>
<p class="soft">{t("share.about")}</p>
<div class="row">
  <button class="button grow" onclick={asLink}>{t("share.link")}</button>
  <button class="button grow" onclick={asFile}>{t("share.file")}</button>
  {#if GAMES[game.record.game as GameName].exportsAsPhh(game.record)}<button
      class="button grow"
      onclick={asPhh}
    >
      PHH
    </button>{/if}
</div>
{#if link}<div {@attach (field) => field.scrollIntoView({ block: "nearest" })}><CopyLink {link} /></div>{/if}
<Failure text={task.error} />

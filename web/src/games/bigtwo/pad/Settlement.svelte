<script lang="ts">
  import { t } from "../../../i18n.svelte";
  import { toast } from "../../../notices.svelte";
  import { download } from "../../../ui/files";
  import type { Pad } from "./pad.svelte";
  import { asPicture, asText, summary } from "./sharing";

  let { pad }: { pad: Pad } = $props();
  const { subtitle, standings, payments } = $derived(summary(pad));

  /** By the system's share sheet, where there is one. */
  async function share(content: { text?: string; files?: File[] }, otherwise: () => unknown) {
    if (!navigator.canShare?.(content)) return otherwise();
    await navigator.share(content).catch((error) => error.name === "AbortError" || otherwise());
  }

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("pad.copied"));
    } catch {
      download("twobad-scores.txt", text, "text/plain"); // a plain-HTTP page has no clipboard
    }
  }

  const shareText = () => share({ text: asText(pad) }, () => copy(asText(pad)));

  async function sharePicture() {
    const file = new File([await asPicture(pad)], "twobad-scores.png", { type: "image/png" });
    await share({ files: [file] }, () => download(file.name, file, file.type));
  }
</script>

<section class="panel stack">
  <div>
    <h2>{t("result.settlement")}</h2>
    <p class="soft">{subtitle}</p>
  </div>
  <table class="standings">
    <tbody>
      {#each standings as [place, name, net] (name)}
        <tr><th scope="row"><span class="soft">{place}</span> {name}</th><td>{net}</td></tr>
      {/each}
    </tbody>
  </table>
  <h3>{t("pad.payments")}</h3>
  {#if payments.length}
    <table class="payments">
      <tbody>
        {#each payments as [who, points], row (row)}<tr>
            <th scope="row">{who}</th><td>{points}</td>
          </tr>{/each}
      </tbody>
    </table>
  {:else}
    <p>{t("pad.all-square")}</p>
  {/if}
  <div class="fields" style:--least="7rem">
    <button class="button grow" onclick={shareText}>{t("pad.share-text")}</button>
    <button class="button grow" onclick={sharePicture}>{t("pad.share-picture")}</button>
  </div>
</section>

<style>
  .standings {
    font-size: 1.15rem;
  }
  .standings span {
    display: inline-block;
    width: 1.8em;
  }
  .payments {
    margin-top: -12px;
  }
  button {
    padding: 4px 8px;
  }
  td {
    font-weight: 700;
    white-space: nowrap;
  }
</style>

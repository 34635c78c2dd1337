<script lang="ts">
  import { preferences, TEXT_SIZES } from "../device/preferences.svelte";
  import { language, LANGUAGES, speak, t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";
  import NotifyToggle from "../online/NotifyToggle.svelte";
  import { hasServer } from "../route.svelte";
  import Choice from "../ui/Choice.svelte";
  import Select from "../ui/Select.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Toggle from "../ui/Toggle.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const setLanguage = (tag: string) =>
    void speak(tag).then(
      () => (preferences.language = tag),
      () => toast(t("problem.offline")),
    );
</script>

<Sheet title={t("settings.title")} {onclose}>
  <Select
    label={t("settings.language")}
    options={Object.keys(LANGUAGES)}
    bind:value={language, setLanguage}
    text={(tag) => LANGUAGES[tag]}
  />
  <Choice
    label={t("settings.theme")}
    options={["auto", "light", "dark"]}
    bind:value={preferences.theme}
    text={(theme) => t(`theme.${theme}`)}
  />
  <Choice
    label={t("settings.text-size")}
    options={TEXT_SIZES}
    bind:value={preferences.textSize}
    text={(size) => `${size}%`}
  />
  <Choice
    label={t("settings.pace")}
    options={["slow", "normal", "fast"]}
    bind:value={preferences.pace}
    text={(pace) => t(`pace.${pace}`)}
  />
  <Toggle label={t("settings.sound")} bind:checked={preferences.sound} />
  {#if hasServer && "vibrate" in navigator}<Toggle
      label={t("settings.vibrate")}
      bind:checked={preferences.vibrate}
    />{/if}
  {#if hasServer}<NotifyToggle />{/if}
  <Toggle label={t("settings.four-colours")} bind:checked={preferences.fourColours} />
  <Toggle label={t("settings.auto-pass")} bind:checked={preferences.autoPass} />
  <Toggle label={t("settings.auto-muck")} bind:checked={preferences.autoMuck} />
</Sheet>

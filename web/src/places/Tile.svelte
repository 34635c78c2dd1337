<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";

  interface Props {
    icon: IconName;
    name: string;
    title?: string;
    path?: string;
    onclick?: () => void;
  }
  let { icon, name, title, path = name, onclick }: Props = $props();
</script>

<button class="panel" onclick={onclick ?? (() => go(path))}>
  <Icon name={icon} size={24} />
  <span>
    <strong>{title ?? t(`tile.${name}`)}</strong>
    <span class="soft">{t(`tile.${name}.about`, { game: t(`game.${preferences.game}`) })}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 64px;
    padding: 10px 8px 10px 12px;
    color: var(--link);
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:hover {
    border-color: var(--link);
  }
  strong {
    display: block;
    color: var(--ink);
    font-size: 0.92rem;
  }
  .soft {
    display: block;
    font-size: 0.76rem;
  }
</style>

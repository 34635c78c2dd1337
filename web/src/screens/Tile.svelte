<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import Icon, { type IconName } from "../ui/Icon.svelte";

  /** With no `onclick`, it leads to the route of its name. */
  let { icon, name, onclick }: { icon: IconName; name: string; onclick?: () => void } = $props();
</script>

<button class="panel" onclick={onclick ?? (() => go(name))}>
  <Icon name={icon} size={24} />
  <span>
    <strong>{t(`tile.${name}`)}</strong>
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

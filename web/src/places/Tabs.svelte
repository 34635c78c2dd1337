<!-- The places: under the thumb on a phone, and along the top of a larger screen. -->
<script lang="ts">
  import { t } from "../i18n.svelte";
  import { route } from "../route.svelte";
  import Icon from "../ui/Icon.svelte";
  import { pathOf, placeOf, PLACES } from "./places";
</script>

<nav class="tabs" aria-label={t("places")}>
  {#each PLACES as { name, icon } (name)}
    <a href="#/{pathOf(name)}" aria-current={placeOf(route()[0]) === name && "page"}>
      <span><Icon name={icon} /></span>{t(`places.${name}`)}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    display: flex;
    height: var(--tabs);
    padding: 0 var(--gutter-right) env(safe-area-inset-bottom) var(--gutter-left);
    border-top: 1px solid var(--bar-line);
    background: var(--bar);
  }
  a {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: 64px;
    color: var(--bar-soft);
    font-size: min(0.75rem, 17px);
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    outline-color: var(--bar-ink);
    outline-offset: -3px;
  }
  span {
    display: flex;
    padding: 2px 16px;
    border-radius: 14px;
  }
  [aria-current="page"] {
    color: var(--bar-ink);
  }
  [aria-current="page"] span {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (min-width: 900px) and (min-height: 500px) {
    nav {
      position: static;
      gap: 4px;
      height: auto;
      margin: 0 8px;
      padding: 0;
      border: 0;
      background: none;
    }
    a {
      flex-direction: row;
      gap: 7px;
      min-height: var(--touch);
      padding: 0 16px;
      border-radius: 22px;
      color: var(--ink);
      font-size: min(0.95rem, 2vw);
      outline-color: var(--ink);
      white-space: nowrap;
    }
    a:hover {
      background: #fff2;
    }
    span {
      padding: 0;
    }
    a[aria-current="page"] {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
</style>

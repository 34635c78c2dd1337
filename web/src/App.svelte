<script lang="ts">
  import { untrack, type Component } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Artwork from "./cards/Artwork.svelte";
  import { preferences, savePreferences } from "./device/preferences.svelte";
  import { storage } from "./device/storage.svelte";
  import { gameScreens } from "./games";
  import type { Screen } from "./games/game";
  import { closest, language, speak, t } from "./i18n.svelte";
  import { toast } from "./notices.svelte";
  import { session } from "./online/account.svelte";
  import { concern } from "./online/concern.svelte";
  import Home from "./places/Home.svelte";
  import { hasServer, route } from "./route.svelte";
  import Play from "./screens/Play.svelte";
  import { drag } from "./study/dropped.svelte";
  import Confirm from "./ui/Confirm.svelte";
  import Page from "./ui/Page.svelte";
  import Toast from "./ui/Toast.svelte";

  type Screens = Record<string, Screen>;
  const ONLINE: Screens = {
    people: () => import("./places/People.svelte"),
    friends: () => import("./online/Friends.svelte"),
    t: () => import("./online/Room.svelte"),
    quick: () => import("./online/Quick.svelte"),
    ratings: () => import("./online/Ratings.svelte"),
    daily: () => import("./online/Daily.svelte"),
    events: () => import("./events/Events.svelte"),
    e: () => import("./events/Event.svelte"),
    screen: () => import("./events/Projector.svelte"),
    clubs: () => import("./clubs/Clubs.svelte"),
    c: () => import("./clubs/Club.svelte"),
    deal: () => import("./clubs/OpenDeal.svelte"),
    board: () => import("./online/Board.svelte"),
    account: () => import("./online/Account.svelte"),
    link: () => import("./online/FollowLink.svelte"),
    recover: () => import("./online/Recover.svelte"),
  };
  const SCREENS: Screens = {
    improve: () => import("./places/Improve.svelte"),
    you: () => import("./places/You.svelte"),
    games: () => import("./study/Games.svelte"),
    review: () => import("./study/OpenReview.svelte"),
    shared: () => import("./study/OpenShared.svelte"),
    coach: () => import("./coach/Coach.svelte"),
    drill: () => import("./coach/Drill.svelte"),
    position: () => import("./coach/SetUp.svelte"),
    analyse: () => import("./coach/Board.svelte"),
    ...Object.fromEntries(gameScreens().map(([path, { load }]) => [path, load])),
    ...(hasServer ? ONLINE : {}),
  };

  const [screen, id = ""] = $derived(route());
  const prefersDark = new MediaQuery("prefers-color-scheme: dark");

  $effect.pre(() => {
    const { theme, fourColours, textSize } = preferences;
    document.documentElement.dataset.theme =
      theme === "auto" ? (prefersDark.current ? "dark" : "light") : theme;
    document.documentElement.dataset.deck = fourColours ? "four" : "two";
    document.documentElement.style.fontSize = `${textSize}%`;
  });
  $effect(savePreferences);
  // Another tab or a backup may have chosen it.
  $effect(() => {
    const tag = closest([preferences.language, ...navigator.languages]);
    if (tag !== untrack(language)) speak(tag).catch(() => {});
  });
  // A device's notifications are for whoever is using it. A new password ends them, so they are asked for again.
  let hasAsked = false;
  const wasOn = preferences.notify;
  $effect(() => {
    void [storage.owner, session.recovery, language(), preferences.notify];
    if (hasServer && (hasAsked ||= preferences.notify))
      import("./online/push")
        .then(({ keepSubscribed }) => keepSubscribed())
        .catch(() => preferences.notify && !wasOn && toast(t("settings.notify-open-only")));
  });
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

{#snippet failure(text: string)}
  <Page title={t("problem.title")}>
    <p role="alert">{text}</p>
    <button class="button primary" onclick={() => location.reload()}>{t("retry")}</button>
  </Page>
{/snippet}

<Artwork />
<!-- Another player gets every screen afresh, but the one on which they are signing in. -->
{#key `${route().join("/")}/${screen === "account" || storage.owner}`}
  <svelte:boundary onerror={console.error}>
    {#snippet failed()}{@render failure(t("problem.bug"))}{/snippet}
    {#if screen === "play"}
      <Play {id} />
    {:else if Object.hasOwn(SCREENS, screen)}
      {#await SCREENS[screen]() then loaded}
        {const Shown = $derived(loaded.default as Component<{ id: string }>)}
        <Shown {id} />
      {:catch}
        {@render failure(t("problem.offline"))}
      {/await}
    {:else}
      <Home />
    {/if}
  </svelte:boundary>
{/key}
{#if concern.about}
  {#await import("./online/Safety.svelte") then { default: Safety }}
    <Safety {...concern.about} onclose={() => (concern.about = null)} />
  {/await}
{/if}
<Confirm />
<Toast />

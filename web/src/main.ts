import { mount } from "svelte";
import App from "./App.svelte";
import { loadPreferences } from "./device/choices.svelte";
import { preferences } from "./device/preferences.svelte";
import { readTable } from "./device/saved";
import { openStorage } from "./device/storage.svelte";
import { keepOffline } from "./device/updates.svelte";
import { startPython } from "./device/worker.svelte";
import { loadGames } from "./games";
import { closest, speak } from "./i18n.svelte";
import { keepInSync } from "./online/account.svelte";
import { replaceRoute } from "./route.svelte";
import "./theme.css";
import { guardTaps } from "./ui/taps";

async function launch(): Promise<void> {
  // A start from a snapshot is brief, and then the first move need not wait.
  if (navigator.serviceWorker?.controller) void startPython();
  await openStorage();
  await Promise.all([loadPreferences(), loadGames()]);
  await speak(closest([preferences.language, ...navigator.languages])).catch(() => speak("en"));
  const unfinished = (await readTable(preferences.game).catch(() => {}))?.state?.phase === "playing";
  if (!location.hash && unfinished) replaceRoute(`play/${preferences.game}`);
  await keepInSync().catch(console.error);
  guardTaps();
  mount(App, { target: document.body });
  dispatchEvent(new Event("started")); // for `supported.js`
  // The offline copy comes second, so that it is filled from the browser's cache and not downloaded twice.
  await new Promise((resolve) => setTimeout(resolve));
  await startPython();
  await keepOffline();
  // Tidying up can wait for the next launch, if the network has just gone.
  await import("./device/weights").then(
    (weights) => weights.dropReplacedWeights(),
    () => {},
  );
}

// `supported.js` has told a browser that is too old so.
if (!document.querySelector(".too-old")) void launch();

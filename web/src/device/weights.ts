// Frees the space of an earlier Master once no saved deal is against it.
import python from "../../generated/python.json";
import { readTable } from "./saved";

export async function dropReplacedWeights(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  for (const { file, replaced } of Object.values(python.weights)) {
    if (!replaced) continue;
    const tables = await Promise.all([replaced.split("/")[0], "practice"].map(readTable));
    const playing = tables.filter((table) => table?.state.phase === "playing");
    if (JSON.stringify(playing).includes(`"${replaced}"`)) continue;
    for (const name of await caches.keys()) await (await caches.open(name)).delete(`assets/${file}`);
  }
}

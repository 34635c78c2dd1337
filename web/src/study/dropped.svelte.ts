// A file dropped on any screen is imported, on the screen of past games.
import { go, route } from "../route.svelte";

export const dropped = $state({ files: [] as File[], hovering: false });

export function drag(event: DragEvent): void {
  const { files, types } = event.dataTransfer!;
  if (!types.includes("Files")) return;
  event.preventDefault();
  dropped.hovering = event.type === "dragover";
  if (event.type !== "drop") return;
  dropped.files = [...dropped.files, ...files];
  if (route()[0] !== "games") go("games");
}

import type { EventState } from "../generated/messages";
import { asPlayer } from "../online/api";
import { Polled } from "../online/polling.svelte";

/** Tables that this page has been taken to. Whoever comes back from one is not sent there again. */
export const visited = new Set<string>();

export const askEvent = (code: string, type: string, name?: string) =>
  asPlayer<EventState>(`events/${encodeURIComponent(code || "-")}`, { type, name });

export const followEvent = (code: string) => new Polled(() => askEvent(code, "look"), 2000);

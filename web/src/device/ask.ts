// Requests carry all that they need and change nothing, so either Python may answer, and retrying is safe.
import catalogue from "../../generated/catalogue.json";
import type { Answers, Requests } from "../../generated/messages";
import { isProblem, Problem } from "../notices.svelte";
import { hasServer } from "../route.svelte";
import { askServer } from "./standin";
import { newestGames } from "./storage.svelte";
import { update } from "./updates.svelte";
import { askWorker, python, startPython } from "./worker.svelte";

async function viaServer(request: string): Promise<string> {
  const viaWorker = async () => {
    if (!(await startPython())) throw new Problem("problem.python");
    return askWorker(request);
  };
  // A server that has gone quiet must not hold the game up once the device can answer.
  const whenReady = python.status === "loading" ? [viaWorker()] : [];
  try {
    return await Promise.any([askServer(request), ...whenReady]);
  } catch (failures) {
    const [fromServer] = (failures as AggregateError).errors;
    if (isProblem(fromServer, "table.outdated")) update.needed = true;
    return viaWorker().catch(() => Promise.reject(fromServer));
  }
}

/** Hand histories never leave the device. Once it has some, any request with a deal's record could hold one. */
const isPrivate = async (type: string, request: string) =>
  type === "import" ||
  (/"(record|hands)":/.test(request) && (await newestGames("imported", 0, 1)).length > 0);

export async function ask<Kind extends keyof Requests>(
  type: Kind,
  request: Requests[Kind],
): Promise<Answers[Kind]> {
  const text = JSON.stringify({ type, ...request });
  const isOnline = hasServer && navigator.onLine;
  const retry = async () => {
    if (!isOnline) return askWorker(text);
    const staysHere = await isPrivate(type, text);
    if (!staysHere && text.length < catalogue.limits.request / 2) return viaServer(text);
    return askWorker(text).catch((error) => {
      if (!isProblem(error, "problem.python")) throw error;
      throw new Problem(staysHere ? "problem.private" : "problem.too-large");
    });
  };
  const reply = JSON.parse(await (python.status === "ready" ? askWorker(text).catch(retry) : retry()));
  if (reply.type === "error") throw new Problem(reply.code, reply.values);
  return reply.answer;
}

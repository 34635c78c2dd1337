// The server, answering for the device's Python until that is ready. It keeps nothing.
import catalogue from "../../generated/catalogue.json";
import release from "../../generated/release.json";
import { Problem } from "../notices.svelte";

const PATIENCE = 15_000;

export const socketTo = (path: string) =>
  new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));

let socket: Promise<WebSocket> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function reply(open: WebSocket): Promise<string> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<string>((resolve, reject) => {
    const lost = () => {
      socket = undefined;
      open.onclose = open.onmessage = null;
      open.close();
      reject(new Problem("problem.offline"));
    };
    timer = setTimeout(lost, PATIENCE);
    open.onclose = lost;
    open.onmessage = ({ data }) => resolve(data);
  }).finally(() => clearTimeout(timer));
}

async function connect(): Promise<WebSocket> {
  const open = socketTo("api/solo");
  open.onopen = () => open.send(JSON.stringify({ type: "hello", protocol: catalogue.protocol, release }));
  const answer = JSON.parse(await reply(open));
  if (answer.type !== "error") return open;
  socket = undefined;
  throw new Problem(answer.code, answer.values);
}

export function askServer(request: string): Promise<string> {
  const answer = queue.then(async () => {
    const open = await (socket ??= connect());
    open.send(request);
    return reply(open);
  });
  queue = answer.catch(() => {});
  return answer;
}

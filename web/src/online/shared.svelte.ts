// A table that the server runs. It reconnects by itself, and the server's next state puts everything right.
import { socketTo } from "../device/standin";
import { addGames, change } from "../device/storage.svelte";
import { applyUpdate, update } from "../device/updates.svelte";
import catalogue from "../generated/catalogue.json";
import type { Broadcast, Failure, Outcome, TableState } from "../generated/messages";
import { say } from "../i18n.svelte";
import { report, toast } from "../notices.svelte";
import { go } from "../route.svelte";
import type { Link } from "../table/link";
import { playerToken } from "./api";

const LONGEST_WAIT = 4000;

export class SharedTable implements Link {
  state = $state.raw<TableState | null>(null);
  #busy = false;
  deadline = $state<number | null>(null);
  finished = $state<string | null>(null);
  connected = $state(true);
  /** Why the server will not let this page in. */
  refusal = $state.raw<Failure | null>(null);
  #socket?: WebSocket;
  #closed = false;
  #wait = 250;

  constructor(readonly code: string) {
    void this.#connect();
  }

  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  move(move: string): void {
    if (this.#busy) return;
    this.#busy = true;
    this.send({ type: "move", move, deal: this.state!.deal, step: this.state!.step });
  }

  next(): void {
    this.send({ type: "ready" });
  }

  rebuy(): void {
    this.send({ type: "rebuy" });
  }

  leave(): void {
    if (this.state?.you != null) this.send({ type: "leave" });
    go("");
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
  }

  async #connect(): Promise<void> {
    const hello = { type: "hello", protocol: catalogue.protocol, token: await playerToken() };
    if (this.#closed) return;
    const socket = (this.#socket = socketTo(`api/tables/${encodeURIComponent(this.code || "-")}`));
    let admitted = false;
    socket.onopen = () => this.send(hello);
    socket.onmessage = ({ data }) => {
      const message: Broadcast | Failure = JSON.parse(data);
      this.#busy = false;
      if (message.type === "state") {
        admitted = true;
        this.#show(message);
      } else if (admitted) toast(say(message));
      else if (message.code !== "server.unavailable") this.#turnedAway(message);
    };
    socket.onclose = () => {
      if (this.#closed) return;
      this.connected = false;
      setTimeout(() => this.#connect(), this.#wait);
      this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    };
  }

  #turnedAway(refusal: Failure): void {
    this.refusal = refusal;
    this.close();
    if (refusal.code !== "table.outdated") return;
    update.needed = true;
    void applyUpdate();
  }

  #show({ state, seconds, outcome }: Broadcast): void {
    this.state = state;
    this.connected = true;
    this.#wait = 250;
    this.deadline = seconds === null ? null : Date.now() + 1000 * seconds;
    if (outcome && outcome.id !== this.finished) this.#keep(outcome).catch(report);
    this.finished = outcome?.id ?? null;
  }

  #keep(outcome: Outcome) {
    return change((changes) => addGames(changes, [{ ...outcome, time: Date.now(), source: "friends" }]));
  }
}

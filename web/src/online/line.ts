// A WebSocket that notices when it has gone silent, as one does after a phone sleeps, and opens again.
import { socketTo } from "../device/standin";
import type { Command } from "../../generated/messages";

const QUIET = 5000;
const PATIENCE = 3000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;

interface Listener<Message> {
  hello(): Promise<Command>;
  /** `first` is set for the first message of each connection. */
  heard(message: Message, first: boolean): void;
  lost(): void;
}

export class Line<Message extends { type: string }> {
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #wait = FIRST_WAIT;
  #isUp = false;
  #awaitsAnswer = false;
  readonly #ended = new AbortController();

  constructor(
    readonly path: string,
    readonly listener: Listener<Message>,
  ) {
    const { signal } = this.#ended;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    for (const name of ["online", "offline", "pageshow"])
      addEventListener(name, () => this.#check(), { signal });
    void this.#open();
  }

  /** False if the line is down. Everything sent is answered, so silence from here on means that it is. */
  send(message: Command): boolean {
    if (!this.#isUp || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (!this.#awaitsAnswer) this.#after(PATIENCE, () => this.#lose());
    return (this.#awaitsAnswer = true);
  }

  close(): void {
    this.#ended.abort();
    this.#drop();
  }

  #after(ms: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, ms);
  }

  #check(): void {
    if (!this.#socket) this.#after(0, () => this.#open());
    else if (this.#isUp && !this.send({ type: "ping" })) this.#lose();
  }

  async #open(): Promise<void> {
    const hello = await this.listener.hello();
    if (this.#ended.signal.aborted || this.#socket) return;
    const socket = (this.#socket = socketTo(this.path));
    this.#after(QUIET + PATIENCE, () => this.#lose());
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      const [message, first] = [JSON.parse(data) as Message, !this.#isUp];
      [this.#isUp, this.#awaitsAnswer] = [true, false];
      if (message.type !== "error") this.#wait = FIRST_WAIT;
      this.#after(QUIET, () => this.#check());
      if (message.type !== "pong") this.listener.heard(message, first);
    };
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.#isUp = this.#awaitsAnswer = false;
  }

  #lose(): void {
    this.#drop();
    this.listener.lost();
    this.#after(this.#wait, () => this.#open());
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }
}

import { onDestroy } from "svelte";
import { explain, isProblem } from "../notices.svelte";

/** Something that the server is asked for again and again, for as long as a screen is open. */
export class Polled<T> {
  value = $state.raw<T>();
  failure = $state("");
  /** When `value` came. */
  time = 0;
  #asked: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #stopped = false;

  constructor(
    readonly fetch: () => Promise<T>,
    readonly every: number,
  ) {
    void this.refresh();
    onDestroy(() => this.stop());
  }

  /** Takes the answer of `other`, in turn, so that an older one cannot replace it. Rejects as `other` does. */
  take(other: () => Promise<T>): Promise<void> {
    const taken = this.#asked.then(other).then((value) => {
      [this.time, this.value, this.failure] = [Date.now(), value, ""];
    });
    this.#asked = taken.catch(() => {});
    return taken;
  }

  async refresh(): Promise<void> {
    try {
      await this.take(this.fetch);
    } catch (error) {
      this.failure = explain(error);
      const mayPass = ["problem.offline", "server.unavailable"].some((code) => isProblem(error, code));
      if (isProblem(error, "server.members-only")) this.value = undefined;
      if (!mayPass) return;
    }
    clearTimeout(this.#timer);
    if (!this.#stopped) this.#timer = setTimeout(() => this.refresh(), this.every);
  }

  /** Resolves once nothing is in flight. */
  stop(): Promise<unknown> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    return this.#asked;
  }
}

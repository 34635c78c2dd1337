// Runs a game against bots: asks Python for each step, saves it, and only then shows it.
import catalogue from "../generated/catalogue.json";
import type { Ticket, Update } from "../generated/messages";
import { Problem, report } from "../notices.svelte";
import { go } from "../route.svelte";
import type { Link } from "../table/link";
import { pause } from "../table/motion";
import { ask } from "./ask";
import { keep, nextTicket, readTable, tableKey, type SavedTable } from "./saved";
import { change, randomKey, write } from "./storage.svelte";
import { applyUpdate } from "./updates.svelte";

export class SoloGame implements Link {
  #table = $state.raw<SavedTable>();
  #closed = false;
  #retry?: () => Promise<unknown>;
  #busy = false;
  /** What has stopped the game, until the player chooses a way on. */
  problem = $state.raw<Problem | null>(null);

  constructor(readonly slot: string) {
    void this.reload();
  }

  get state() {
    return this.#table?.protocol === catalogue.protocol ? this.#table.state : null;
  }

  get finished() {
    return this.#table?.finished;
  }

  async reload(): Promise<void> {
    this.problem = null;
    this.#table = await readTable(this.slot);
    if (!this.#table) return go("");
    await (this.state ? this.#playBots() : this.#send({ type: "look" }));
  }

  retry(): void {
    this.problem = null;
    void this.#retry?.();
  }

  close(): void {
    this.#closed = true;
  }

  move(move: string): void {
    void this.#send({ type: "move", move, deal: this.state!.deal, step: this.state!.step });
  }

  get nextLabel() {
    return this.slot === this.state?.settings.game ? undefined : `play.${this.slot}-done`;
  }

  async next(): Promise<void> {
    if (this.nextLabel) return this.slot === "lesson" ? go("") : history.back();
    await this.#send({ type: "next", seed: randomKey() }, { ticket: await nextTicket(), thenUpdate: true });
  }

  rebuy(): void {
    void this.#send({ type: "rebuy" });
  }

  async hint(): Promise<string | undefined> {
    return (await this.#send({ type: "hint" }))?.hint;
  }

  async leave(): Promise<void> {
    if (this.state?.phase !== "playing") await write(tableKey(this.slot), undefined).catch(report);
    go("");
  }

  async #playBots(): Promise<void> {
    const { turn, you, step, badugi } = this.state!;
    // Time to watch the deal, and little for a hand that the player has folded.
    const beats = !step ? 1.8 : badugi?.seats[0]?.folded ? 0.3 : 1;
    if (turn !== null && turn !== you) await this.#send({ type: "step" }, { wait: pause(beats) });
  }

  async #send(
    request: object,
    options: { wait?: Promise<void>; ticket?: Ticket; thenUpdate?: boolean } = {},
  ) {
    if (this.#busy || this.#closed || this.problem) return;
    this.#busy = true;
    const before = this.#table!;
    let update: Update;
    try {
      const table = { settings: before.state.settings, events: before.events };
      [update] = await Promise.all([
        ask<Update>({ ...request, table, ticket: options.ticket }),
        options.wait,
      ]);
      if (this.#closed) return;
      this.#table = await change(async (changes) => {
        const stored = await changes.get<SavedTable>(tableKey(this.slot));
        if (stored?.stamp !== before.stamp) throw new Problem("problem.other-tab");
        return keep(changes, this.slot, before, update, options.ticket);
      });
    } catch (error) {
      const isRefusal = error instanceof Problem && !/^problem\.|outdated/.test(error.code);
      if (isRefusal && !options.wait) return void report(error);
      this.problem = error instanceof Problem ? error : new Problem("problem.unknown");
      this.#retry = () => this.#send(request, options);
      return;
    } finally {
      this.#busy = false;
    }
    if (options.thenUpdate) void applyUpdate();
    void this.#playBots();
    return update;
  }
}

import { ask } from "../../device/ask";
import { addPuzzles, change } from "../../device/storage.svelte";
import type { PuzzleState, TableState } from "../../../generated/messages";
import { report } from "../../notices.svelte";
import { go } from "../../route.svelte";
import type { Link } from "../../table/link";
import { pause } from "../../table/motion";

export class Puzzle implements Link {
  state = $state.raw<TableState | null>(null);
  facts = $state.raw<PuzzleState>();
  #busy = false;
  #moves: string[] = [];

  constructor(readonly number: number) {
    this.restart();
  }

  get solved() {
    return this.state?.bigtwo?.winner === 0;
  }

  restart(): void {
    void this.#show([]);
  }

  move(move: string): void {
    if (!this.#busy) void this.#show([...this.#moves, move]);
  }

  async hint() {
    return this.facts?.hint ?? undefined;
  }

  next(): void {
    go(`puzzles/${(this.number % this.facts!.count) + 1}`);
  }

  leave(): void {
    go("");
  }

  async #show(moves: string[]): Promise<void> {
    this.#busy = true;
    try {
      const facts = await ask("puzzle", { number: this.number, moves });
      if (facts.states.length > 1) {
        this.state = facts.states[0];
        await pause();
      }
      if (facts.states.at(-1)!.bigtwo!.winner === 0) await this.#noteSolved().catch(report);
      [this.#moves, this.facts, this.state] = [moves, facts, facts.states.at(-1)!];
    } catch (error) {
      report(error);
    } finally {
      this.#busy = false;
    }
  }

  #noteSolved() {
    return change((changes) => addPuzzles(changes, [this.number]));
  }
}

// Runs a game against bots: asks Python for each step, saves it, and only then shows it.
import { GAMES } from "../games";
import type { Requests, Ticket, Update } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isRefusal, Problem, report } from "../notices.svelte";
import { go, goBack, replaceRoute } from "../route.svelte";
import type { Link } from "../table/link";
import { pause } from "../table/motion";
import { confirm } from "../ui/confirm.svelte";
import { ask } from "./ask";
import { asSent, isCurrent, keep, nextTicket, readTable, tableKey, type SavedTable } from "./saved";
import { change, randomKey, storage, type Change } from "./storage.svelte";
import { applyUpdate } from "./updates.svelte";

type Question = (table: Requests["look"]["table"]) => Promise<Update>;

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
    return this.#table && isCurrent(this.#table) ? this.#table.state : null;
  }

  get finished() {
    return this.#table?.finished;
  }

  async reload(): Promise<void> {
    this.problem = null;
    try {
      this.#table = await readTable(this.slot);
    } catch (error) {
      return this.#stop(error, () => this.reload());
    }
    if (this.#closed) return;
    // In place of this entry, or Back would lead here again for ever.
    if (!this.#table) return replaceRoute("");
    await (this.state ? this.#playBots() : this.#send((table) => ask("look", { table })));
  }

  retry(): void {
    this.problem = null;
    void this.#retry?.();
  }

  close(): void {
    this.#closed = true;
  }

  move(move: string): void {
    const { deal, step } = this.state!;
    void this.#send((table) => ask("move", { table, move, deal, step }));
  }

  get nextLabel() {
    return this.slot === this.state?.settings.game ? undefined : `play.${this.slot}-done`;
  }

  async next(): Promise<void> {
    if (this.nextLabel) return this.slot === "lesson" ? go("") : goBack();
    const ticket = await nextTicket().catch((error) => this.#stop(error, () => this.next()));
    await this.#send((table) => ask("next", { table, ticket, seed: randomKey() }), {
      ticket,
      thenUpdate: true,
    });
  }

  rebuy(): void {
    void this.#send((table) => ask("rebuy", { table }));
  }

  async hint(): Promise<string | undefined> {
    return (await this.#send((table) => ask("hint", { table })))?.hint;
  }

  async leave(): Promise<void> {
    const before = this.#table!;
    const question = { title: t("table.end-match"), text: t("home.abandon-match"), yes: t("table.leave") };
    if (before.state.phase === "playing") return go("");
    if (before.state.phase === "between" && !(await confirm(question))) return;
    try {
      await change(async (changes) => {
        await this.#checkUnchanged(changes, before);
        changes.set(tableKey(this.slot), undefined);
      });
    } catch (error) {
      report(error);
    }
    go("");
  }

  #stop(error: unknown, retry: () => Promise<unknown>): undefined {
    this.problem = error instanceof Problem ? error : new Problem("problem.bug");
    this.#retry = retry;
  }

  async #checkUnchanged({ get }: Change, before: SavedTable): Promise<void> {
    const stored = await get<SavedTable>(tableKey(this.slot));
    const isSetAside = !stored && storage.trouble; // the store was lost, and play goes on in memory
    if (stored?.stamp !== before.stamp && !isSetAside) throw new Problem("problem.other-tab");
  }

  async #playBots(): Promise<void> {
    const { turn, you, step, settings } = this.state!;
    // Time to watch the deal, and little for a hand that the player has folded.
    const beats = !step ? 1.8 : GAMES[settings.game].isOutOfDeal(this.state!) ? 0.3 : 1;
    if (turn !== null && turn !== you)
      await this.#send((table) => ask("step", { table }), { wait: pause(beats) });
  }

  async #send(
    question: Question,
    options: { wait?: Promise<void>; ticket?: Ticket; thenUpdate?: boolean } = {},
  ): Promise<Update | undefined> {
    if (this.#busy || this.#closed || this.problem) return;
    this.#busy = true;
    const before = this.#table!;
    let update: Update;
    try {
      [update] = await Promise.all([question(asSent(before)), options.wait]);
      if (this.#closed) return;
      this.#table = await change(async (changes) => {
        await this.#checkUnchanged(changes, before);
        return keep(changes, this.slot, before, update, options.ticket);
      });
    } catch (error) {
      if (isRefusal(error) && this.state && !options.wait) return void report(error);
      return this.#stop(error, () => this.#send(question, options));
    } finally {
      this.#busy = false;
    }
    if (options.thenUpdate) void applyUpdate();
    void this.#playBots();
    return update;
  }
}

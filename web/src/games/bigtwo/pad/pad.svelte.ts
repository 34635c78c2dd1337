// The score pad as the device keeps it. Python works out every figure, before anything is stored.
import { ask } from "../../../device/ask";
import { change, randomKey, read } from "../../../device/storage.svelte";
import type { PadTotals, Requests } from "../../../../generated/messages";
import { Problem } from "../../../notices.svelte";
import type { Rules } from "../choices";

export type Entry = Requests["pad"]["deals"][number];

export interface Notes {
  names: string[];
  preset: string;
  rules: Rules;
  deals: Entry[];
  ended: boolean;
}

export interface Pad extends Notes {
  totals: PadTotals;
  /** Changes with every save, which is how a second tab is noticed. */
  stamp: string;
}

const KEY = "pad";

export const totalsOf = ({ names, rules, deals }: Pick<Notes, "names" | "rules" | "deals">) =>
  ask("pad", { players: names.length, rules, deals });

export class KeptPad {
  pad = $state.raw<Pad>();
  #stamp?: string;

  async load(): Promise<void> {
    const stored = await read<Pad>(KEY);
    this.#stamp = stored?.stamp;
    // A backup may have been edited by hand.
    const lists = [stored?.names, stored?.deals, ...Object.values(stored?.totals ?? { none: 0 })];
    this.pad = lists.every(Array.isArray) && stored?.rules ? stored : undefined;
  }

  async save(notes: Notes): Promise<void> {
    const isWorkedOut = notes.deals === this.pad?.deals && notes.rules === this.pad.rules;
    const pad = {
      ...notes,
      totals: isWorkedOut ? this.pad!.totals : await totalsOf(notes),
      stamp: randomKey(),
    };
    const isStale = await change(async ({ get, set }) => {
      if ((await get<Pad>(KEY))?.stamp !== this.#stamp) return true;
      set(KEY, pad);
    });
    await this.load();
    if (isStale) throw new Problem("pad.other-tab");
  }
}

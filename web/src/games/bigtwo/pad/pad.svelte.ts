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
  ante?: number;
  /** The first screen's rules when these were chosen, which tells which of the two is newer. */
  beside?: Rules;
  deals: Entry[];
  ended: boolean;
  /** Once it has been sent to a club, what tells it from another pad. */
  key?: string;
}

export interface Pad extends Notes {
  totals: PadTotals;
  /** Changes with every save, which is how a second tab is noticed. */
  stamp: string;
}

const KEY = "pad";

export const totalsOf = ({
  names,
  rules,
  ante = 1,
  deals,
}: Pick<Notes, "names" | "rules" | "ante" | "deals">) =>
  ask("pad", { players: names.length, rules, ante, deals });

export class KeptPad {
  pad = $state.raw<Pad>();
  #stamp?: string;

  async load(): Promise<void> {
    const stored = await read<Pad>(KEY);
    this.#stamp = stored?.stamp;
    // A backup may have been edited by hand.
    const lists = [stored?.names, stored?.deals, stored?.totals?.deals, stored?.totals?.nets];
    this.pad = lists.every(Array.isArray) && stored?.rules ? stored : undefined;
  }

  async save(notes: Notes): Promise<void> {
    const isWorkedOut =
      notes.deals === this.pad?.deals && notes.rules === this.pad.rules && notes.names === this.pad.names;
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

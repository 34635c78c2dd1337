// Named rules and the score pad, in a backup.
import { ask } from "../../device/ask";
import { t } from "../../i18n.svelte";
import type { BackupPart } from "../game";
import { areAlike } from "./choices";
import { KEY, type Named } from "./named.svelte";
import { totalsOf, type Pad } from "./pad/pad.svelte";

export default {
  models: {
    [KEY]: [{ name: "", rules: {} }],
    pad: { names: [""], preset: "", rules: {}, deals: [], ended: false, stamp: "" },
  },

  async workOut(values) {
    for (const named of values[KEY] ?? []) named.rules = await ask("rules", { rules: named.rules });
    if (values.pad) values.pad.totals = await totalsOf(values.pad);
  },

  async add({ get, set }, values) {
    const notes = [];
    const pad = await get<Pad>("pad");
    if (pad && (values.pad ?? pad).stamp !== pad.stamp) notes.push(t("data.pad-kept"));
    else if (values.pad && !pad) set("pad", values.pad);

    const named = (await get<Named[]>(KEY)) ?? [];
    for (const { name, rules } of values[KEY] ?? []) {
      const own = named.find((one) => one.name === name);
      if (!own) named.push({ name, rules });
      else if (!areAlike(own.rules, rules)) notes.push(t("data.rules-kept", { name }));
    }
    if (named.length) set(KEY, named);
    return notes;
  },
} satisfies BackupPart<{ [KEY]?: Named[]; pad?: Pad }>;

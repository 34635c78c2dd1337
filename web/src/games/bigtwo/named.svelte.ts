// House rules that a player has named: kept on the device, and passed on as a link.
import { ask } from "../../device/ask";
import { change, read } from "../../device/storage.svelte";
import { t } from "../../i18n.svelte";
import { Problem } from "../../notices.svelte";
import { linkTo } from "../../route.svelte";
import { areAlike, changes, presetOf, PRESETS, type Rules } from "./choices";

export interface Named {
  name: string;
  rules: Rules;
}

export const LONGEST_NAME = 30;
export const KEY = "house-rules";

export const named = $state({ all: [] as Named[] });
export const nameOf = (rules?: Rules) => named.all.find((one) => rules && areAlike(rules, one.rules))?.name;
export const rulesName = (rules?: Rules) => nameOf(rules) ?? t(`preset.${presetOf(rules) ?? "custom"}`);

// A backup may have been edited by hand.
const sound = (stored: unknown): Named[] =>
  Array.isArray(stored) ? stored.filter((one) => typeof one?.name === "string" && one.rules?.suits) : [];

export const loadNamed = async () => void (named.all = sound(await read(KEY)));

async function edit(apply: (all: Named[]) => Named[]): Promise<void> {
  named.all = await change(async ({ get, set }) => {
    const all = apply(sound(await get(KEY)));
    set(KEY, all);
    return all;
  });
}

/** A set of rules has one name, so saving it again renames it. */
export async function saveNamed(name: string, wanted: Rules): Promise<void> {
  const rules = await ask("rules", { rules: wanted });
  await edit((all) => [
    ...all.filter((one) => one.name !== name && !areAlike(one.rules, rules)),
    { name, rules },
  ]);
}

export const forgetNamed = (name: string) => edit((all) => all.filter((one) => one.name !== name));

export const linkFor = ({ name, rules }: Named) =>
  linkTo(`rules/${encodeURIComponent(JSON.stringify([name, changes(rules, PRESETS.classic)]))}`);

export async function readLink(text: string): Promise<Named> {
  let name, rules;
  try {
    [name, rules] = JSON.parse(decodeURIComponent(text));
  } catch {
    throw new Problem("review.bad-link");
  }
  return { name: String(name).trim().slice(0, LONGEST_NAME), rules: await ask("rules", { rules }) };
}

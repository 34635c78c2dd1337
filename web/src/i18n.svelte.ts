// The page's words. A language is one file in locales/, named by its tag.
import languages from "../generated/languages.json";
import type { Chips, Reason, Unit } from "../generated/messages";

type Catalogue = Record<string, string>;
/** Any number but an amount of chips, which only `money` and `gain` may show. */
type Plain = number & { readonly needsUnit?: never };
export type Values = Record<string, string | Plain>;

const loaders = import.meta.glob<Catalogue>(["./locales/*.json", "!./locales/en.json"], {
  import: "default",
});
let catalogue = $state.raw<Catalogue>({});
let current = $state("en");

export const LANGUAGES: Record<string, string> = languages;
export const language = () => current;

function localeOf(tag: string): Intl.Locale[] {
  try {
    const locale = new Intl.Locale(tag).maximize();
    return [locale.language === "yue" ? new Intl.Locale(locale, { language: "zh" }) : locale];
  } catch {
    return []; // not a language tag
  }
}

/** The closest language on offer: same region, or else same script, or else English. */
export function closest(tags: readonly string[]): string {
  const offered = Object.keys(LANGUAGES).map((tag) => ({ tag, locale: new Intl.Locale(tag).maximize() }));
  for (const { language, script, region } of tags.flatMap(localeOf)) {
    const alike = offered.filter(({ locale }) => locale.language === language && locale.script === script);
    if (alike.length) return (alike.find(({ locale }) => locale.region === region) ?? alike[0]).tag;
  }
  return "en";
}

let wanted = "";

export async function speak(tag: string): Promise<void> {
  wanted = tag;
  const words = await (loaders[`./locales/${tag}.json`]?.() ?? import("./english").then((it) => it.default));
  if (wanted !== tag) return;
  catalogue = words;
  document.documentElement.lang = current = tag;
}

export const SIGNS: Record<string, string> = { c: "♣", d: "♦", h: "♥", s: "♠" };
export const rankText = (rank: string) => rank.replaceAll("T", "10");
export const cardsText = (cards: string) =>
  rankText(cards).replace(/[cdhs]/g, (suit) => SIGNS[suit] + "\ufe0e");

/** Set while a review is of an imported hand, in its own money, or of someone else's game. */
export const viewing = $state({ unit: undefined as Unit | undefined, another: false });

export function money(chips: Chips, unit = viewing.unit): string {
  const decimals = unit?.decimals ?? 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals || 2 };
  return (unit?.symbol ?? "") + (chips / 10 ** decimals).toLocaleString(current, digits);
}

/** An amount for a text box, and back. Half a cent stays a fraction, for the caller to refuse. */
export const inUnits = (chips: Chips) => chips / 10 ** (viewing.unit?.decimals ?? 0);
export const inChips = (typed: number): Chips =>
  Number((typed * 10 ** (viewing.unit?.decimals ?? 0)).toFixed(4));

/** The joiner keeps a sign on the line of its currency. */
export const gain = (chips: Chips, unit = viewing.unit) =>
  (chips > 0 ? "+" : chips < 0 ? "−" : "") +
  (chips && unit?.symbol ? "\u2060" : "") +
  money(Math.abs(chips), unit);

/** An error that a refusal quotes. One with no code has only its English. */
function quotation(name: string, values: Values): string {
  const inner = Object.entries(values).map(([key, value]) => [key.replace(`${name}:`, ""), value]);
  const code = values[`${name}:`];
  if (code) return t(String(code), Object.fromEntries(inner));
  return current === "en" ? String(values[name]) : t("problem.unworded");
}

function shown(name: string, values: Values): string {
  const value = values[name];
  if (name === "reason") return quotation(name, values);
  if (name === "what") return catalogue[`what.${value}`] ?? String(value);
  if (/cards?$/.test(name)) return cardsText(String(value));
  if (name.endsWith("kind")) return catalogue[`kind.${value}`] ?? String(value);
  if (typeof value === "number" && /^(chips|price|pot|to_call)$/.test(name)) return money(value);
  return typeof value === "number" ? value.toLocaleString(current) : value;
}

/** A message with its values filled in. `one | many` chooses by the value `n`. */
export function t(key: string, values: Values = {}): string {
  const message = catalogue[key];
  if (message === undefined) console.error(`No message for ${key}`);
  const forms = (message ?? key).split(" | ");
  const form = values.n === 1 ? forms[0] : forms[forms.length - 1];
  return form.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? shown(name, values) : whole));
}

export const say = (reason: Reason) => t(reason.code, reason.values);
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const number = (value: Plain) => value.toLocaleString(current);
export const signed = (value: Plain) => (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));
export const percent = (share: number, digits = 0) => `${(100 * share).toFixed(digits)}%`;
export const list = (items: string[]) => new Intl.ListFormat(current).format(items);
export const date = (time: number, timeZone?: string) =>
  new Intl.DateTimeFormat(current, { dateStyle: "medium", timeStyle: "short", timeZone }).format(time);
export const day = (time: number, timeZone?: string) =>
  new Intl.DateTimeFormat(current, { dateStyle: "medium", timeZone }).format(time);
/** In the reader's own zone, which is named, since a club's members may live in several. */
export const appointment = (time: number) =>
  new Intl.DateTimeFormat(current, {
    ...{ weekday: "short", month: "short", day: "numeric" },
    ...{ hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  } as const).format(time);

/** In the largest unit that leaves it exact enough. Time that is left is rounded down. */
export function duration(seconds: number, unitDisplay: "long" | "short" = "long"): string {
  if (seconds < 100) return t("seconds", { n: seconds });
  const isDays = seconds % 86400 === 0 || seconds > 3 * 86400;
  const isHours = seconds % 3600 === 0 || seconds >= 2 * 3600;
  const [unit, size] = isDays
    ? (["day", 86400] as const)
    : isHours
      ? (["hour", 3600] as const)
      : (["minute", 60] as const);
  return Math.floor(seconds / size).toLocaleString(current, { style: "unit", unit, unitDisplay });
}

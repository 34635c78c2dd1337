import catalogue from "../generated/catalogue.json";
import type { Reason } from "../generated/messages";
import { say, t, type Values } from "./i18n.svelte";

/** Something that went wrong, in a form that the page can word. */
export class Problem extends Error implements Reason {
  constructor(
    readonly code: string,
    readonly values: Values = {},
  ) {
    super(code);
  }
}

export const isProblem = (error: unknown, code: string) => error instanceof Problem && error.code === code;

/** Whether Python said no, which asking again will not change. */
export const isRefusal = (error: unknown) =>
  error instanceof Problem && !/^(problem|server)\.|outdated/.test(error.code);

export const isBug = (error: unknown) => isProblem(error, "problem.bug") || isProblem(error, "server.bug");

export function explain(error: unknown): string {
  if (!(error instanceof Problem)) console.error(error);
  else if (catalogue.for_programs.includes(error.code)) {
    // These name a field of a message. The page's forms send none, so a link or a file is at fault.
    console.warn(error.code, error.values);
    return t("problem.unusable");
  } else if (!isBug(error)) return say(error);
  return t("problem.bug");
}

export const notice = $state({ text: "" });
let timer: ReturnType<typeof setTimeout>;

/** Shows a passing message, which screen readers also hear. */
export function toast(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.text = ""), 2500 + 45 * text.length);
}

export const report = (error: unknown) => toast(explain(error));

import type { Reason } from "./generated/messages";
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

export function explain(error: unknown): string {
  if (error instanceof Problem) return say(error);
  console.error(error);
  return t("problem.unknown");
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

// Whatever throws progress away asks first.
interface Question {
  title: string;
  text: string;
  yes: string;
  no?: string;
  /** Yes loses nothing, and so is the main answer. */
  isSafe?: boolean;
  /** It is about no one screen, and stays when the screen changes. */
  lasts?: boolean;
}

export const pending = $state({ question: null as (Question & { answer(yes: boolean): void }) | null });

export function confirm(question: Question): Promise<boolean> {
  dismiss();
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      pending.question = null;
      resolve(yes);
    };
    pending.question = { ...question, answer };
  });
}

export const dismiss = () => pending.question?.answer(false);

addEventListener("hashchange", () => pending.question?.lasts || dismiss());

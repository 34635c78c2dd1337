import { explain, Problem } from "../notices.svelte";

/** Work that a button starts: one run at a time, and what went wrong kept for the screen to show. */
export class Task {
  busy = $state(false);
  error = $state("");
  code = $state("");

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.error = this.code = "";
    try {
      await work();
    } catch (error) {
      this.error = explain(error);
      this.code = error instanceof Problem ? error.code : "";
    } finally {
      this.busy = false;
    }
  }

  submit = (work: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    void this.run(work);
  };
}

// A table that the server runs. It reconnects by itself, and the server's next state puts everything right.
import { tick } from "svelte";
import { addGames, change } from "../device/storage.svelte";
import { applyUpdate, update } from "../device/updates.svelte";
import catalogue from "../../generated/catalogue.json";
import type {
  Arranged,
  Broadcast,
  ClubName,
  Command,
  Failure,
  Notice,
  Outcome,
  TableState,
} from "../../generated/messages";
import { say, t } from "../i18n.svelte";
import { report, toast } from "../notices.svelte";
import { go, replaceRoute } from "../route.svelte";
import type { Link } from "../table/link";
import { nameOf } from "../table/words";
import { confirm } from "../ui/confirm.svelte";
import { synchronise, withCookie } from "./account.svelte";
import { playerToken } from "./api";
import { Line } from "./line";

export const noticeText = (notice: Notice) =>
  t(`notice.${notice.kind}`, { name: nameOf(notice), chips: notice.chips });

/** The screen that leads to an arranged table. */
export const homeOf = ({ kind, key }: Arranged) => `${kind === "event" ? "e" : kind}/${key}`;

const ENDINGS = [
  "server.signed-out",
  "server.deleted",
  "server.banned",
  "server.banned-device",
  "server.members-only",
];

// After the table has drawn the new turn, which clears what was said of the last one.
const tell = (text: string) => void tick().then(() => toast(text));

export class SharedTable implements Link {
  state = $state.raw<TableState | null>(null);
  deadline = $state<number | null>(null);
  #kept = $state<string | null>(null);
  connected = $state(true);
  /** Why the server will not let this page in. */
  refusal = $state.raw<Failure | null>(null);
  /** A move that the server has not answered. It names its position, so sending it again is safe. */
  unanswered = $state.raw<(Command & { type: "move" }) | null>(null);
  /** At a slow table that has moved on, where it stood when the player last looked. */
  looked = $state.raw<number[] | null>(null);
  club = $state.raw<ClubName>();
  readonly #line: Line<Broadcast | Failure>;
  #leaving = false;

  constructor(readonly code: string) {
    this.#line = new Line(`api/tables/${encodeURIComponent(code || "-")}`, {
      // A socket is opened with the session's cookie, which another tab may be in the middle of changing.
      hello: async () => ({
        type: "hello",
        protocol: catalogue.protocol,
        token: await withCookie(playerToken),
      }),
      heard: (message, first) => {
        if (first) void synchronise(); // the session may have ended, and then the server seats a guest
        if (message.type === "state") this.#show(message, first);
        else this.#refused(message, first);
      },
      lost: () => (this.connected = false),
    });
  }

  send(command: Command): boolean {
    const sent = this.#line.send(command);
    if (!sent) toast(t("friends.not-sent"));
    return sent;
  }

  move(move: string): void {
    if (this.unanswered) return;
    this.unanswered = { type: "move", move, deal: this.state!.deal, step: this.state!.step };
    this.#line.send(this.unanswered);
  }

  /** Whether an arranged table has nothing more for this player. */
  get isDone() {
    const { arranged, phase, own, standings } = this.state ?? {};
    return !!arranged && (phase === "finished" || (own != null && standings![own].out));
  }

  /** A table that deals by the clock would play on during a review. */
  get finished() {
    return this.state?.arranged && this.state.settings.clock && !this.isDone ? null : this.#kept;
  }

  get nextLabel() {
    return this.isDone ? `arranged.after-${this.state!.arranged!.kind}` : undefined;
  }

  get #wayOut() {
    return this.club ? `c/${this.club.code}` : "";
  }

  next(): void {
    if (this.isDone) go(homeOf(this.state!.arranged!));
    else this.send({ type: "ready" });
  }

  rebuy(): void {
    this.send({ type: "rebuy" });
  }

  async leave(): Promise<void> {
    const { you, host, phase, admission, settings, arranged } = this.state!;
    if (arranged && arranged.kind !== "quick") return go(homeOf(arranged));
    if (this.isDone) return go("");
    if (you === null && !host && admission !== "promised") return go(this.#wayOut);
    const cost = arranged
      ? "quick.leave"
      : settings.format === "sit-and-go"
        ? "friends.leave-out"
        : `friends.leave-${phase}`;
    const asks = you !== null && (arranged || phase === "playing" || phase === "between");
    if (asks && !(await confirm({ title: t("friends.leave"), text: t(cost), yes: t("table.leave") }))) return;
    // The page goes once the server has heard, or the seat would be held for someone who thinks it is not.
    this.#leaving = this.send({ type: "leave" });
  }

  close(): void {
    this.#line.close();
  }

  #refused(refusal: Failure, first: boolean): void {
    if (!first) {
      this.unanswered = null;
      if (ENDINGS.includes(refusal.code)) return void (this.state = null);
      return this.#leaving && refusal.code === "table.not-seated" ? go("") : toast(say(refusal));
    }
    if (refusal.code === "server.unavailable") return;
    this.close();
    if (refusal.code === "server.event-code") return replaceRoute(`e/${this.code}`);
    this.refusal = refusal;
    if (refusal.code !== "table.outdated") return;
    update.needed = true;
    void applyUpdate();
  }

  #show({ state, seconds, outcome, looked, club }: Broadcast, first: boolean): void {
    if (this.#leaving && (state.you === null || (state.arranged && state.phase === "finished")))
      return go(this.#wayOut);
    if (this.#leaving && first) this.send({ type: "leave" });
    this.#announce(state);
    this.#settleMove(state, first);
    this.state = state;
    if (club?.code !== this.club?.code) this.club = club;
    if (first) this.looked = looked && `${looked}` !== `${[state.deal, state.step]}` ? looked : null;
    const isAwaited = state.arranged && state.phase === "waiting" && state.you !== null;
    if (first && isAwaited && !state.chairs[state.you!].ready) this.#line.send({ type: "ready" });
    this.connected = true;
    this.deadline = seconds === null ? null : Date.now() + 1000 * seconds;
    if (outcome && outcome.id !== this.#kept) this.#keep(outcome).catch(report);
    this.#kept = outcome?.id ?? null;
  }

  #settleMove({ deal, step, moved }: TableState, first: boolean): void {
    const move = this.unanswered;
    if (!move) return;
    if (move.deal === deal && move.step === step) return void (first && this.#line.send(move));
    this.unanswered = null;
    if (moved?.[0] !== move.deal || moved[1] !== move.step) tell(t("friends.move-late"));
  }

  #announce({ company, chairs, you, deal, played }: TableState): void {
    if (!this.state) return;
    const hasMissedEnd = played <= deal - this.state.deal && this.state.phase !== "finished";
    if (hasMissedEnd && company!.last_match.length) return tell(t("table.missed-end"));
    const heard = this.state.company!.notices.at(-1)?.number ?? 0;
    const isObvious = ({ kind, name }: Notice) =>
      you !== null && name === chairs[you].name && ["sat", "away", "back"].includes(kind);
    const fresh = company!.notices.filter((notice) => notice.number > heard && !isObvious(notice));
    if (fresh.length) tell(fresh.map(noticeText).join(" · "));
  }

  #keep(outcome: Outcome) {
    return change((changes) => addGames(changes, [{ ...outcome, time: Date.now(), source: "friends" }]));
  }
}

// The calls that change who is playing on this device.
import { GUEST } from "../device/owners";
import { change, storage, type Change } from "../device/storage.svelte";
import type { Session } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isProblem, report } from "../notices.svelte";
import { confirm } from "../ui/confirm.svelte";
import { inTurn, refresh, session, signedAs, withCookie } from "./account.svelte";
import { asPlayer } from "./api";
import { adopt, belongings, gather, release } from "./handover";

type Also = (changes: Change, answer: Session) => Promise<void>;

export const accountCall = (path: string, body: object, also: Also = gather, method = "POST") =>
  inTurn(async () => {
    try {
      return await withCookie(async () => {
        const answer = await asPlayer<Session>(path, body, method);
        await signedAs(answer, (changes) => also(changes, answer));
        if (answer.recovery) session.recovery = answer.recovery;
        return answer;
      });
    } catch (error) {
      if (isProblem(error, "server.signed-out")) await refresh();
      throw error;
    }
  });

/** Whoever is playing here becomes the account. */
export const signUp = (name: string, password: string, guest = storage.owner) =>
  accountCall("account", { name, password }, (changes, answer) =>
    guest === GUEST ? adopt(changes, GUEST, answer) : gather(changes, answer),
  );

export const deleteAccount = (password: string, keeps: boolean, owner = storage.owner) =>
  accountCall(
    `account?account=${owner}`,
    { password },
    (changes) => release(changes, owner, keeps),
    "DELETE",
  );

/** What the device's own guest has played, that could be the signed-in person's. */
export const guestsBelongings = () => change((changes) => belongings(changes, session.account?.name));

/** Asks whether this device's guest was the person who is signed in now, and joins the two if so. */
export async function offerGuest(hasPlayedOnline = false): Promise<void> {
  const { games, hasAny } = await guestsBelongings();
  if (storage.owner === GUEST || !(hasAny || hasPlayedOnline)) return;
  const text = games ? t("account.guest-games", { n: games }) : t("account.guest-progress");
  const question = { title: t("account.yours"), text, yes: t("account.mine"), no: t("account.not-mine") };
  if (await confirm({ ...question, isSafe: true, lasts: true }))
    await accountCall("session/guest", {}, (changes, answer) => adopt(changes, GUEST, answer));
}

/** By a password, a link or a recovery code. */
export async function signIn(path: string, body: object): Promise<void> {
  const answer = await accountCall(path, body);
  offerGuest(answer.guest_has_played).catch(report);
}

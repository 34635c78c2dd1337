// What a device says when its session was ended somewhere else.
import type { Session } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { toast } from "../notices.svelte";
import { go } from "../route.svelte";
import { confirm } from "../ui/confirm.svelte";

export const askToKeep = (name: string) =>
  confirm({
    title: t("server.deleted"),
    text: t("account.deleted-about", { name }),
    yes: t("account.keep-them"),
    no: t("account.erase-them"),
    isSafe: true,
    lasts: true,
  });

/** A guest who came by a link has no `name`. */
export function tell(name: string | undefined, { ended }: Session): void {
  if (name === undefined) return toast(t("account.signed-out"));
  const words =
    ended === "banned"
      ? { title: t("server.banned"), text: t("account.banned-about", { name }), no: t("close") }
      : {
          title: t("account.signed-out"),
          text: t("account.signed-out-about", { name }),
          no: t("account.as-guest"),
        };
  const question = { ...words, yes: t("account.sign-in"), isSafe: true, lasts: true };
  void confirm(question).then((yes) => yes && go("account"));
}

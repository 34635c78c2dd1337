import { cardsText, t } from "../../i18n.svelte";
import type { GamePage } from "../game";
import { choices, presetOf, settings, type Chosen } from "./choices";
import { coach } from "./coach";
import History from "./History.svelte";
import Options from "./Options.svelte";
import Table from "./Table.svelte";
import { narrate } from "./words";

export default {
  ...{ Table, History, Options, choices, settings, narrate, coach },
  help: () => import("./Help.svelte"),
  screens: { puzzles: { icon: "puzzle", load: () => import("./Puzzles.svelte") } },
  showcase: ["Jd", "Qc", "Kh", "As", "2s"],
  earnsPoints: true,
  variant: ({ rules }) => t(`preset.${presetOf(rules) ?? "custom"}`),
  moveWords: (move) => (move === "pass" ? t("bigtwo.pass") : cardsText(move)),
  sound: ({ bigtwo }) => (bigtwo!.history.at(-1)?.set === null ? "pass" : "card"),
  isOutOfDeal: () => false,
  unit: ({ ante }) => ante || 1,
  exportsAsPhh: () => false,
} satisfies GamePage<Chosen>;

import { t } from "../../i18n.svelte";
import type { GamePage } from "../game";
import { choices, draft, settings, type Chosen, type Draft } from "./choices";
import { coach } from "./coach";
import History from "./History.svelte";
import Options from "./Options.svelte";
import Table from "./Table.svelte";
import { moveText, narrate } from "./words";

export default {
  ...{ Table, History, Options, choices, settings, narrate, coach, draft },
  help: () => import("./Help.svelte"),
  screens: {
    equity: { place: "improve", icon: "percent", load: () => import("./Equity.svelte") },
    charts: { place: "improve", icon: "grid", load: () => import("./Charts.svelte") },
    leaks: { place: "improve", icon: "chart", load: () => import("./Leaks.svelte") },
  },
  setUp: () => import("./Position.svelte"),
  chart: () => import("./Grid.svelte"),
  practice: () => [
    ["drill/theme/opening", "drill.opening"],
    ["drill/theme/drawing", "drill.drawing"],
    ["drill/theme/breaking", "drill.breaking"],
    ["drill/theme/calling", "drill.calling"],
  ],
  holdings: () => import("./Holdings.svelte"),
  opponents: () => import("./Opponents.svelte"),
  showcase: ["4c", "3d", "2s", "Ah"],
  chosenFor: ({ betting, seats, format, blinds }) => ({ betting, seats, format, bigBlind: blinds![1] }),
  earnsPoints: false,
  isTournament: true,
  variant: ({ betting, format }) =>
    t(`betting.${betting}`) + (format === "sit-and-go" ? ` · ${t("format.sit-and-go")}` : ""),
  moveWords: moveText,
  sound: ({ badugi }) =>
    ["call", "bet", "raise"].includes(badugi!.history.at(-1)?.action ?? "") ? "chips" : "card",
  isOutOfDeal: ({ badugi, you }) => !!badugi!.seats[you!]?.folded,
  unit: ({ blinds }) => blinds![1],
  exportsAsPhh: (record) => record?.betting === "limit",
} satisfies GamePage<Chosen, Draft>;

import catalogue from "../../../generated/catalogue.json";
import { read } from "../../device/storage.svelte";
import { cardsText, t } from "../../i18n.svelte";
import type { GamePage } from "../game";
import { choices, draft, presetOf, settings, type Chosen, type Draft } from "./choices";
import { coach } from "./coach";
import History from "./History.svelte";
import { loadNamed, rulesName } from "./named.svelte";
import Options from "./Options.svelte";
import type { Notes } from "./pad/pad.svelte";
import Table from "./Table.svelte";
import { narrate } from "./words";

export default {
  ...{ Table, History, Options, choices, settings, narrate, coach, draft },
  help: () => import("./Help.svelte"),
  screens: {
    puzzles: { place: "improve", icon: "puzzle", load: () => import("./Puzzles.svelte") },
    pad: { place: "home", icon: "pad", load: () => import("./pad/Pad.svelte") },
    rules: { place: "home", load: () => import("./SharedRules.svelte") },
  },
  load: loadNamed,
  async unfinished() {
    const pad = await read<Notes>("pad");
    if (pad?.deals?.length && !pad.ended)
      return { path: "pad", title: t("tile.pad"), about: t("pad.n-deals", { n: pad.deals.length }) };
  },
  backup: () => import("./backup"),
  setUp: () => import("./Position.svelte"),
  holdings: () => import("./Holdings.svelte"),
  ownLevels: ["grandmaster"],
  // A stride that shares no factor with the count brings every puzzle round, easy and hard mixed.
  practice: () => [
    [`puzzles/${1 + ((37 * Math.floor(Date.now() / 86_400_000)) % catalogue.puzzles)}`, "drill.daily"],
  ],
  showcase: ["Jd", "Qc", "Kh", "As", "2s"],
  chosenFor: ({ rules, seats, ante, deals, target = 0 }) => ({
    ...{ rules, seats, deals, target, preset: presetOf(rules) ?? "classic" },
    ...(ante ? { ante } : {}),
  }),
  earnsPoints: true,
  isTournament: false,
  variant: ({ rules }) => rulesName(rules),
  moveWords: (move) => (move === "pass" ? t("bigtwo.pass") : cardsText(move)),
  sound: ({ bigtwo }) => (bigtwo!.history.at(-1)?.set === null ? "pass" : "card"),
  isOutOfDeal: ({ bigtwo, you }) => you !== null && !!bigtwo!.places[you],
  unit: ({ ante }) => ante || 1,
  exportsAsPhh: () => false,
} satisfies GamePage<Chosen, Draft>;

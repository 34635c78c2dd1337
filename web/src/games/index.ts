import type { GameName, Settings } from "../../generated/messages";
import { t } from "../i18n.svelte";
import badugi from "./badugi";
import bigtwo from "./bigtwo";
import type { GamePage } from "./game";

// Each game gets back only the choices that it made itself.
export const GAMES = { bigtwo, badugi } as unknown as Record<GameName, GamePage>;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const variant = (settings: Partial<Settings>) => GAMES[settings.game!].variant(settings);
/** Follows `variant`, for a match that has an end. */
export const lengthText = ({ deals, target }: Partial<Settings>) =>
  [deals && t("options.n-deals", { n: deals }), target && t("options.to-target", { n: target })]
    .map((part) => (part ? ` · ${part}` : ""))
    .join("");
export const loadGames = () => Promise.allSettled(GAME_NAMES.map((name) => GAMES[name].load?.()));
export const gameScreens = () => GAME_NAMES.flatMap((name) => Object.entries(GAMES[name].screens));

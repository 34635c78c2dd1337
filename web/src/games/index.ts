import type { GameName, Settings } from "../../generated/messages";
import badugi from "./badugi";
import bigtwo from "./bigtwo";
import type { GamePage } from "./game";

// Each game gets back only the choices that it made itself.
export const GAMES = { bigtwo, badugi } as unknown as Record<GameName, GamePage>;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const variant = (settings: Partial<Settings>) => GAMES[settings.game!].variant(settings);
export const gameScreens = () => GAME_NAMES.flatMap((name) => Object.entries(GAMES[name].screens));

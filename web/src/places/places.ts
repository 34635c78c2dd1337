// The app's few named places. Every other screen belongs to one, and leads back to it.
import { gameScreens } from "../games";
import { hasServer } from "../route.svelte";
import type { IconName } from "../ui/Icon.svelte";

export type PlaceName = "home" | "people" | "improve" | "you";

interface Place {
  name: PlaceName;
  icon: IconName;
  screens: string[];
}

const PEOPLE = ["friends", "t", "quick", "daily", "events", "e", "ratings", "board", "clubs", "c", "deal"];
const ALL: Place[] = [
  { name: "home", icon: "cards", screens: [] },
  { name: "people", icon: "friends", screens: PEOPLE },
  { name: "improve", icon: "learn", screens: ["coach", "drill", "position", "analyse"] },
  { name: "you", icon: "person", screens: ["games", "review", "shared", "account", "link", "recover"] },
];

export const PLACES = ALL.filter(({ name }) => hasServer || name !== "people");
export const pathOf = (name: PlaceName) => (name === "home" ? "" : name);

export const placeOf = (screen: string): PlaceName =>
  PLACES.find(({ name, screens }) => name === screen || screens.includes(screen))?.name ??
  gameScreens().find(([path]) => path === screen)?.[1].place ??
  "home";

import catalogue from "../../generated/catalogue.json";
import type { Settings, TableState } from "../../generated/messages";
import type { Link } from "./link";

export const isSlow = ({ clock = 0 }: Partial<Settings>) => clock >= catalogue.limits.slow_clock;

export const togglePremove = (link: Link, { deal, step, premove }: TableState) =>
  link.send?.({ type: "premove", deal, step, on: !premove });

import type { Spot } from "../generated/messages";
import { pack } from "../study/sharing";

/** The route holds the whole position, so the address of the board is a link to share. */
export const boardRoute = ({ record, seat }: Spot) =>
  `analyse/${pack({ shared: { record, seat, names: [] } })}`;

import type { Spot } from "../../generated/messages";
import { pack, type Reviewed } from "../study/sharing";

/** The route holds the whole position, so the address of the board is a link to share. */
export function boardRoute({ record, seat }: Spot, from?: Pick<Reviewed, "names" | "imported">): string {
  const names = from?.names.map((name, other) => (other === seat ? "" : name)) ?? [];
  const imported = from?.imported && { unit: from.imported.unit };
  return `analyse/${pack({ shared: { record, seat, names, imported } })}`;
}

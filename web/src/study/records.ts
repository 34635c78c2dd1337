// Reads games that a program wrote: the arena's JSON Lines, one record, or a list of either.
import type { Requests } from "../../generated/messages";

export interface Saved {
  record: Requests["share"]["record"];
  /** By seat. Only the arena's lines have them. */
  bots?: string[];
}

export interface Records {
  games: Saved[];
  /** The numbers of the lines that hold no game. */
  damaged: number[];
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return;
  }
}

/** Only its outline is checked here. Python checks the rest when the game is opened. */
function gameIn(content: ReturnType<typeof parsed>): Saved | undefined {
  const { record = content, bots } = content ?? {};
  if (!Array.isArray(record?.moves) || !Array.isArray(record.hands)) return;
  const isNamed = Array.isArray(bots) && bots.length === record.hands.length;
  return {
    record,
    bots: isNamed ? bots.map(String) : undefined,
  };
}

/** Nothing, for a file of another kind. */
export function readRecords(text: string): Records | undefined {
  const games = [parsed(text)].flat().map(gameIn);
  if (games.length && games.every((game) => game !== undefined)) return { games, damaged: [] };
  const found: Records = { games: [], damaged: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const game = line.trimStart().startsWith("{") ? gameIn(parsed(line)) : undefined;
    if (game) found.games.push(game);
    else if (line.trim()) found.damaged.push(index + 1);
  }
  return found.games.length ? found : undefined;
}

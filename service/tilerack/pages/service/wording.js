// The service writes for programmers. A player is told of squares and controls instead.

import { plural } from "../common/dom.js";
import { tilesOf } from "../common/text.js";
import { labelSquares } from "./position.js";

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/Pass (a )?wordlist[^.]*\./g, "Choose another under Word list."],
  [/Pass ruleset[^.]*\./g, "Choose another under Game."],
  [/Pass rack\./g, "Type one under Rack."],
  [/To go by letters, use the wordlist '(.*?)'\./g, "To go by letters, choose $1 under Word list."],
  [/ ?[^.]*\b(lower_case|upper_case|opponent_rack|turns_left|name the ruleset)[^.]*\./g, ""],
  [/, which URLs mangle/g, ""],
  [/No tile spells/g, "There is no letter"],
  [/ Known: [^.]*\./g, ""],
  [/ For letters that repeat as .*? use length\./g, ""],
];

export const inPlayersWords = (text) =>
  REWORDINGS.reduce((told, [from, to]) => told.replace(from, to), labelSquares(text));

/** As in "8D QUITE", "Pass" or "Exchange QV". */
export const nameMove = (notation) =>
  notation === "-" ? "Pass" : notation.replace(/^-/, "Exchange ");

/** As in "Ann played 8D QUITE for 48". An exchange that `isSecret` tells only how many tiles. */
export function tellMove({ notation, score }, isSecret = false) {
  if (notation === "-") return "passed";
  if (!notation.startsWith("-")) return `played ${notation} for ${score}`;
  const tiles = notation.slice(1);
  const count = Number(tiles) || tilesOf(tiles).length;
  return `exchanged ${isSecret || Number(tiles) ? plural(count, "tile") : tiles}`;
}

export const percent = (win) => `${(100 * win).toFixed(win % 1 ? 1 : 0)}%`;

export const signed = (points) => (points > 0 ? "+" : "") + Number(points.toFixed(1));

// The service writes for programmers. A player is told of squares and controls instead.

import { plural } from "../common/dom.js";
import { labelSquares } from "./position.js";

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/Pass (a )?wordlist[^.]*\./g, "Choose another under Word list."],
  [/Pass ruleset[^.]*\./g, "Choose another under Game."],
  [/Pass rack\./g, "Type one under Rack."],
  [/To go by letters, use the wordlist '(.*?)'\./g, "To go by letters, choose $1 under Word list."],
  [/ ?[^.]*\b(lower_case|upper_case|opponent_rack|turns_left|name the ruleset)[^.]*\./g, ""],
  [/There is no ruleset/g, "There is no game"],
  [/There is no wordlist/g, "There is no word list"],
  [/^letters takes/, "Letters takes"],
  [/^(letters|pattern|rack|cgp) must have at most/, "That may have at most"],
  [/^seed must/, "A room code must"],
  [/, which URLs mangle/g, ""],
  [/^theme must have at most (\d+) items, and/, "A theme may have $1 words, and this"],
  [/^theme\[\d+\] must/, "A theme word must"],
  [/ Write # for a block, and \. for an empty cell\./, ""],
  [/No tile spells/g, "There is no letter"],
  [/ Known: [^.]*\./g, ""],
  [/ For letters that repeat as .*? use length\./g, ""],
];

export const inPlayersWords = (text) =>
  REWORDINGS.reduce((told, [from, to]) => told.replace(from, to), labelSquares(text));

/** As in "8D QUITE", "Pass" or "Exchange QV". */
export const nameMove = (notation) =>
  notation === "-" ? "Pass" : notation.replace(/^-/, "Exchange ");

/** As in "Ann played 8D QUITE for 48". A secret exchange has only a number of tiles. */
export function tellMove({ notation = "-", score }) {
  if (notation === "-") return "passed";
  if (!notation.startsWith("-")) return `played ${notation} for ${score}`;
  const tiles = notation.slice(1);
  return `exchanged ${Number(tiles) ? plural(Number(tiles), "tile") : tiles}`;
}

/** A player's name where it does not begin a sentence. */
export const inSentence = (name) => name.replace(/^Your?$/, (you) => you.toLowerCase());

export const whose = (name) => (name === "You" ? "Your" : `${name}'s`);

export const listed = (parts) => new Intl.ListFormat("en-GB").format(parts);

export const percent = (win) => `${(100 * win).toFixed(win % 1 ? 1 : 0)}%`;

export const signed = (points) => (points > 0 ? "+" : "") + Number(points.toFixed(1));

// What the Play tab tells of a game: the scores, the turns, and how it ended.

import { byId, element, plural } from "../common/dom.js";
import { inSentence, listed, signed, tellMove } from "./wording.js";

/** @typedef {Partial<Answer<"game">>} Table */

const tellChange = (points) =>
  `${points < 0 ? "lost" : "gained"} ${plural(Math.abs(points), "point")}`;

const DEEDS = {
  pass: ({ rack, recorded }) => (rack || recorded ? "passed" : "accepted the last play"),
  withdrawal: () => "took the play back after a challenge",
  challenge: ({ score }) =>
    `had the play challenged, and it stood${score ? ` for ${score} more` : ""}`,
  lost_turn: () => "challenged in vain, and lost the turn",
  resignation: () => "resigned",
  timeout: () => "ran out of time",
  time_penalty: ({ score }) => `had a time penalty of ${-score}`,
  leftovers: ({ tiles, score }) =>
    `${tellChange(score)} for the tiles left${tiles ? ` (${tiles})` : ""}`,
};
const ENDINGS = {
  went_out: "A player went out.",
  stalled: "Too many turns in a row had no score.",
  last_turns: "Everyone had a last turn once the bag was empty.",
  challenge: "A challenge decided the game.",
};

const entry = (name, number, ariaCurrent = false, ...marks) =>
  element("div", { ariaCurrent }, element("dt", {}, name), element("dd", {}, number, ...marks));

/** @param {Table} table */
export function drawTally({ game, scores, bag, to_move, over, out }) {
  const marks = (at) => (out.includes(at) ? [element("small", {}, " out")] : []);
  const player = (name, at) => entry(name, scores[at], !over && at === to_move, ...marks(at));
  byId("play-tally").replaceChildren(...game.players.map(player), entry("Bag", bag));
}

/**
 * The turns as the `viewer` has seen them, or else as an onlooker has.
 * @param {Table} table
 */
const turnsSeen = ({ game, views }, viewer) =>
  views.at(viewer ?? -1).history.map((seen, at) => ({ ...game.turns[at], ...seen }));

/**
 * The turns with nothing kept secret, in the notation that was asked for.
 * @param {Table} table
 */
export const allTurns = ({ game, views }) =>
  game.turns.map((turn, at) => ({ ...turn, ...views[turn.player].history[at] }));

const deedOf = (turn) => DEEDS[turn.type]?.(turn) ?? tellMove(turn);

/**
 * What one action did to the game.
 * @param {Table} before
 * @param {Table} after
 */
export function tellAction(before, after, viewer) {
  const { players } = after.game;
  const challenged = `${players[before.to_move]} challenged, and`;
  const tell = (turn) => {
    const name = players[turn.player];
    if (turn.type === "withdrawal") return `${challenged} ${inSentence(name)} took the play back.`;
    if (turn.type !== "challenge") return `${name} ${deedOf(turn)}.`;
    return `${challenged} the play stood.${turn.score ? ` ${name} ${tellChange(turn.score)}.` : ""}`;
  };
  const told = turnsSeen(after, viewer).slice(before.game.turns.length).map(tell);
  const phonies = after.last?.invalid_words ?? [];
  if (phonies.length) told.push(`The word list does not have ${phonies.join(" or ")}.`);
  for (const seat of after.out.filter((seat) => !before.out.includes(seat)))
    told.push(`${players[seat]} ${players[seat] === "You" ? "are" : "is"} out of the game.`);
  return told.join(" ");
}

const sumOf = (turns, seat, pointsOf) =>
  turns.reduce((sum, turn) => sum + (turn.player === seat ? pointsOf(turn) : 0), 0);

/**
 * For the leftover tiles. An ending's adjustments also have the slips in a record's totals.
 * @param {Table} table
 */
const settlements = ({ game, ending }) =>
  (ending?.adjustments ?? []).map(
    (points, seat) => points - sumOf(game.turns, seat, ({ adjustment = 0 }) => adjustment),
  );

/** @param {Table} table */
export function drawTurns(table, viewer, isReview) {
  const { game, ending } = table;
  const row = (player, text, score) =>
    element(
      "tr",
      {},
      element("td", {}, element("bdi", {}, game.players[player])),
      element("td", {}, text),
      element("td", { className: "number" }, score),
    );
  const told = (turn) => (turn.type === "play" ? turn.notation : deedOf(turn));
  const left = (player) =>
    ending.leftovers[player] ? `kept ${ending.leftovers[player]}` : "gained the leftover tiles";
  const settled = [...settlements(table).entries()].filter(([, points]) => points);
  const turns = isReview ? allTurns(table) : turnsSeen(table, viewer);
  byId("turns").tBodies[0].replaceChildren(
    ...settled.map(([player, points]) => row(player, left(player), signed(points))),
    ...turns.toReversed().map((turn) => row(turn.player, told(turn), turn.score)),
  );
}

/** @param {Table} table */
export function tellOutcome(table) {
  const { game, over, winners, ending, views } = table;
  const { players, turns } = game;
  if (!over) return "The game is not finished.";
  const names = players.map(inSentence);
  const out = ending.reason === "went_out" ? views[0].rack_sizes.indexOf(0) : -1;
  const forfeit = turns.findLast(({ type }) => ["resignation", "timeout"].includes(type));
  const how =
    out >= 0
      ? `${players[out]} went out.`
      : (ENDINGS[ending.reason] ?? `${players[forfeit.player]} ${deedOf(forfeit)}.`);
  const draw = `It is a draw between ${listed(winners.map((seat) => names[seat]))}.`;
  const won = winners.length > 1 ? draw : winners.map((seat) => `${players[seat]} won.`).join("");
  const told =
    String(winners) === String(out) ? `${players[out]} went out and won.` : `${how} ${won}`;
  const held = [...ending.leftovers.entries()]
    .filter(([, tiles]) => tiles)
    .map(([seat, tiles], at) => `${(at ? names : players)[seat]} had ${tiles} left`);
  const recorded = ({ type, score }) => (type === "leftovers" ? score : 0);
  const changes = settlements(table)
    .map((points, seat) => points + sumOf(turns, seat, recorded))
    .flatMap((points, seat) => (points ? [`${names[seat]} ${tellChange(points)}`] : []));
  const counted = `${listed(held)}. For those tiles, ${listed(changes)}.`;
  return [told, held.length && changes.length ? counted : ""].join(" ").trim();
}

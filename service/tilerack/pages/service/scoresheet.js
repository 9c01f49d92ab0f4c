// What the Play tab tells of a game: the scores, the turns, and how it ended.

import { byId, element, plural } from "../common/dom.js";
import { signed, tellMove } from "./wording.js";

const tellChange = (points) =>
  `${points < 0 ? "lost" : "gained"} ${plural(Math.abs(points), "point")}`;

const DEEDS = {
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
  resigned: "A player resigned.",
  timeout: "A player ran out of time.",
  challenge: "A challenge decided the game.",
};

const entry = (name, number, ariaCurrent = false) =>
  element("div", { ariaCurrent }, element("dt", {}, name), element("dd", {}, number));

/** @param {Partial<Answer<"game">>} table */
export function drawTally({ game, scores, bag, to_move, over }) {
  byId("play-tally").replaceChildren(
    ...game.players.map((name, at) => entry(name, scores[at], !over && at === to_move)),
    entry("Bag", bag),
  );
}

/** Only the `viewer`, if there is one, may know which tiles they exchanged. */
const deedOf = (turn, viewer) =>
  DEEDS[turn.type]?.(turn) ?? tellMove({ notation: "-", ...turn }, turn.player !== viewer);

export const tellTurn = (turn, { players }, viewer) =>
  `${players[turn.player]} ${deedOf(turn, viewer)}.`;

/** @param {Partial<Answer<"game">>} table */
export function drawTurns({ game, over, ending }, viewer) {
  const row = (player, text, score) =>
    element(
      "tr",
      {},
      element("td", {}, element("bdi", {}, game.players[player])),
      element("td", {}, text),
      element("td", { className: "number" }, score),
    );
  const told = (turn) =>
    turn.type === "play" ? turn.notation : deedOf(turn, over ? turn.player : viewer);
  const left = (player) =>
    ending.leftovers[player] ? `kept ${ending.leftovers[player]}` : "gained the leftover tiles";
  const adjusted = [...(ending?.adjustments ?? []).entries()].filter(([, points]) => points);
  byId("turns").tBodies[0].replaceChildren(
    ...adjusted.map(([player, points]) => row(player, left(player), signed(points))),
    ...game.turns.toReversed().map((turn) => row(turn.player, told(turn), turn.score)),
  );
}

/** @param {Partial<Answer<"game">>} table */
export function tellOutcome({ game: { players }, over, winners, ending }) {
  if (!over) return "The game is not finished.";
  const won = winners.length === 1 ? `${players[winners[0]]} won.` : "It is a draw.";
  const { reason, adjustments, leftovers } = ending;
  const out = reason === "went_out" ? leftovers.indexOf("") : -1;
  const held = leftovers.flatMap((tiles, at) =>
    tiles ? [`${players[at]} had ${tiles} left`] : [],
  );
  const changes = adjustments.flatMap((points, at) =>
    points ? [`${players[at]} ${tellChange(points)}`] : [],
  );
  const counted = `${held.join(", and ")}. For those tiles, ${changes.join(", and ")}.`;
  const how = out < 0 ? ENDINGS[reason] : `${players[out]} went out.`;
  const told =
    out >= 0 && String(winners) === String(out)
      ? `${players[out]} went out and won.`
      : `${how} ${won}`;
  return [told, held.length && changes.length ? counted : ""].join(" ").trim();
}

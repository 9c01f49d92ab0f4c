// Makes a move on the Board tab, or the first turns of an endgame's line, and says what came of it.

import { signed, tellMove } from "./wording.js";

const SWAPPED =
  "The bag is empty, so this is now the opponent's rack, and the scores have changed sides.";

/**
 * Gives the `position`, `rack`, `scores` and `countdown` of whoever moves next, and a `note`.
 * @param {Ask} ask
 */
export async function playTurns(ask, turns, { position, rack, scores, countdown }) {
  position = { ...position, lower_case: "blank" };
  let [isTheirs, ending] = [false, null];
  for (const { notation: play, score, exchanged } of turns) {
    /** @type {BodyOf<"check">} */
    const body = { ...position, rack, scores, ...countdown, play };
    const { after, reason, endgame } = await ask({ path: "check", body });
    if (reason) throw new Error(reason.detail);
    position = { ...position, board: after.board };
    countdown = { scoreless_turns: endgame?.scoreless_turns, turns_left: endgame?.turns_left };
    scores = endgame?.scores ?? [scores[0] + score, scores[1]];
    ending = endgame?.ending;
    if (ending) break;
    const next = endgame
      ? { rack: endgame.opponent_rack, isOpponents: true }
      : await draw(ask, position, after.rack, exchanged);
    rack = next.rack;
    if (next.isOpponents) [scores, isTheirs] = [scores.toReversed(), !isTheirs];
  }
  const told = tellMove(turns.at(-1));
  const wasTheirs = turns.length % 2 === 0;
  const played = wasTheirs ? `They ${told}.` : `${told.replace(/^./, (c) => c.toUpperCase())}.`;
  if (!ending)
    return { position, rack, scores, countdown, note: `${played} ${isTheirs ? SWAPPED : ""}` };
  const oursFirst = (pair) => (isTheirs ? pair.toReversed() : pair);
  const result = tellResult(oursFirst(scores), oursFirst(ending.adjustments));
  return {
    position,
    rack: "",
    scores: oursFirst(scores),
    countdown: {},
    note: `${played} ${result}`,
  };
}

/**
 * Once the bag is empty the opponent's tiles are known, and it is their turn.
 * @param {Ask} ask
 */
async function draw(ask, position, leave, set_aside) {
  // Their rack is filled first, since its tiles are not in the bag.
  /** @type {BodyOf<"draw">} */
  const body = { ...position, racks: ["", leave], seed: "page", set_aside };
  const { racks, bag } = await ask({ path: "draw", body });
  const isOpponents = Boolean(!bag && racks[0]);
  return { rack: racks[isOpponents ? 0 : 1], isOpponents };
}

export const tellSpread = (spread) =>
  spread ? `you ${spread > 0 ? "win" : "lose"} by ${Math.abs(spread)}` : "it is a draw";

export const tellLeftovers = (worth) =>
  worth
    ? `The leftover tiles are worth ${signed(worth)} to you`
    : "The leftover tiles change nothing";

function tellResult([own, other], adjustments) {
  const result = `${tellSpread(own - other)}, with ${own} to ${other}`;
  return `That ends the game. ${tellLeftovers(adjustments[0] - adjustments[1])}: ${result}.`;
}

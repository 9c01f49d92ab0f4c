// Fills a crossword round its theme, with the blocks that it has or with new ones.

import { plural } from "../common/dom.js";
import { fillIn, puzzleOf, question, rowsOf, UNDO } from "./puzzle.js";
import { gridOf, runsIn, wordAt } from "./runs.js";
import { spelt, themed, withoutWords, withWords } from "./theme.js";

const TRIES = 3; // Seeds, since a small grid has so few good fills that two may share one.

/**
 * The fill is a fresh one unless it `isNear` the last, and the blocks stay unless the grid `isNew`.
 * Gives the `request` and its `answer`, the state's `changes`, and maybe a `note` or a `failure`.
 * @param {Ask} ask
 */
export async function findFill(ask, state, { isNear = false, isNew = false, tries = TRIES }) {
  const { given, fill, isFilled, isBare, near } = puzzleOf(state);
  const seed = (Number(state.seed) || 0) + Number(Boolean(fill) && !isNear);
  const [old, wanted] = await Promise.all(
    [state.placed, state.theme].map((theme) => spelt(ask, theme, state.wordlist)),
  );
  const own = isNew ? null : withoutWords(given, old, wanted);
  const shape = own ? { grid: rowsOf(own), ...(isNear && near) } : { size: given.length };
  const request = question(state, { ...shape, ...themed(state), seed: String(seed) });
  // Blocks that the user did not draw give way to a new theme, and a blank grid to any fill.
  const isOwn = !(isBare || state.designed);
  const mayDesign = !isNew && !isOwn && (!isFilled || String(old) !== String(wanted));
  const answer = await ask(request, "Filling…").catch((error) => {
    if (mayDesign && error.code === "theme_does_not_fit") return null;
    throw error;
  });
  if (mayDesign && !answer?.filled) return findFill(ask, state, { isNew: true });
  if (!answer.filled) {
    const changes = { seed: String(seed + Number(!fill)) }; // So that the next try differs.
    const isStuck = !isNew && (answer.proven || !isFilled);
    return { request, answer, changes, failure: isStuck ? "" : tellFailure(answer, isNew, wanted) };
  }
  const { cells, kept } = fillIn(answer, own);
  if (gridOf(cells) === state.fill && !isNear && tries > 1)
    return findFill(ask, { ...state, seed }, { isNew, tries: tries - 1 });
  const changes = {
    grid: gridOf(withWords(kept, cells, wanted)),
    fill: gridOf(cells),
    before: isNear ? state.fill : "",
    designed: isNew || !isOwn ? "yes" : "",
    placed: state.theme,
    seed,
  };
  let note = "";
  if (changes.fill === state.fill) note = isNear ? "Nothing had to change." : tellSame(isNew);
  else if (isNew && (isOwn || fill)) note = `A new grid took the place of the old one. ${UNDO}`;
  else if (isFilled && !isNear) note = tellDifference(fill, cells);
  return { request, answer, changes, note };
}

function tellFailure({ proven }, isNew, themes) {
  if (proven) return "This word list has too few words for a grid of this size.";
  const advice = themes.length ? "Try again, or with fewer theme words." : "Try again.";
  return `No ${isNew ? "grid" : "other fill"} was found. ${advice}`;
}

function tellSame(isNew) {
  const advice = isNew ? "or choose a larger Size" : "keep fewer letters, or make a new grid";
  return `The same grid came back. Try again, ${advice}.`;
}

function tellDifference(before, cells) {
  const old = new Set(runsIn(before).map((run) => wordAt(before, run)));
  const fresh = runsIn(cells).filter((run) => !old.has(wordAt(cells, run))).length;
  return `This fill has ${plural(fresh, "new word")} out of ${old.size}.`;
}

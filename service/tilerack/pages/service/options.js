// The words that could go in one run of a crossword.

import { byId, element, plural, reveal } from "../common/dom.js";
import { rove } from "./roving.js";
import { emptied, isOn, isWhole, nameRun, runsIn } from "./runs.js";

export const MOST_OPTIONS = 24; // Each takes a search of its own.

/** A word that has been kept gives way, or it would be the only option. Those that cross it stay. */
export function opened(cells, run) {
  if (!isWhole(cells, run)) return cells;
  const crossing = runsIn(cells).filter((x) => x.direction !== run.direction && isWhole(cells, x));
  return emptied(
    cells,
    run.squares.filter((square) => !crossing.some((other) => isOn(other, square))),
  );
}

export function describeOptions(run, { options, complete }, present) {
  const others = options.filter(({ word }) => word !== present).length;
  if (!others && complete)
    return `No other word fits ${nameRun(run)} with the letters that you have kept.`;
  if (!others) return `No other word was found for ${nameRun(run)}.`;
  return `${plural(others, present ? "other word" : "word")} for ${nameRun(run)}. Choose one to keep it.`;
}

/** Each has its `word` and `isRare`, and may have `isPresent` or how many others it `changes`. */
export function showOptions(options, choose) {
  const button = ({ word, isPresent, changes, isRare }) => {
    const cost = changes === undefined ? "" : `changes ${plural(changes, "other")}`;
    // The second half of a double click on the button that lists them may land here.
    const onclick = ({ detail }) => detail > 1 || choose(word);
    const name = [element("strong", {}, word), element("i", {}, isRare ? " rare " : " ")];
    const remark = element("small", {}, isPresent ? "there now" : cost);
    return element("button", { onclick }, ...name, remark);
  };
  const list = byId("options");
  list.replaceChildren(...options.map(button));
  rove(list);
  list.querySelector("button")?.focus({ preventScroll: true });
  reveal(list);
  reveal(list.previousElementSibling); // What is said of them.
}

export const hideOptions = () => byId("options").replaceChildren();

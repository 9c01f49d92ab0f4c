// The Crossword tab: a grid that is drawn or designed, and its fill, which follows each edit.

import { byId, onClick, plural, reveal, setOptions, setValue } from "../common/dom.js";
import { EMPTY, letterOf } from "../common/text.js";
import { showCurl, warningsOf } from "./api.js";
import { Clues, faultsOf, named } from "./clues.js";
import { findFill } from "./filling.js";
import { describeOptions, hideOptions, MOST_OPTIONS, opened, showOptions } from "./options.js";
import { squareName } from "./position.js";
import { FORMS, fillIn, puzzleOf, question, rowsOf, START, UNDO } from "./puzzle.js";
import {
  BLOCK,
  cellsOf,
  changedRuns,
  emptyGrid,
  gridOf,
  isOn,
  isWhole,
  nameRun,
  runsIn,
  sizeOf,
  withoutLetters,
  withTiles,
  wordAt,
} from "./runs.js";
import { save } from "./saving.js";
import { fetchLists, fetchRuleset, namesOf } from "./served.js";
import { Speller } from "./speller.js";
import { Squares } from "./squares.js";
import { pause, Tab } from "./tab.js";
import { themed } from "./theme.js";

const SIZES = Array.from({ length: 18 }, (_, at) => String(at + 4));
const TYPING_MILLISECONDS = 400;

export const tab = new Tab("crossword", START, refresh, { forms: FORMS });
const squares = new Squares(byId("crossword"));
const typist = new Speller(squares, byId("crossword-direction"), {
  edit: (cells) => typeIn(cells),
  refuse: (text) => (tab.error = text),
  keys: { ".": () => typist.inTurn(typeBlock), "#": () => typist.inTurn(typeBlock), "?": () => {} },
  onMove: () => markRun(),
});
const clues = new Clues(byId("clues"), {
  write: (word, clue) =>
    write({ clues: JSON.stringify({ ...puzzle().clues, [word]: clue }) }, word),
  choose: ({ squares: [{ row, col }], direction }) => {
    typist.moveTo(row, col);
    if (typist.cursor.isDown !== (direction === "down")) typist.turn();
  },
});

let list = { tiles: [], familiar: null }; // Of the chosen word list.
let found = { fill: "", wordlist: "", words: [], request: null }; // The last answer with a fill.
let offered = ""; // The run whose words are on show.
let typed = { stroke: -1, grid: "" }; // Where the last key left the grid.

const puzzle = () => puzzleOf(tab.state);
const given = () => cellsOf(tab.state.grid);
const isRare = ({ rating = 0 }) => rating < list.familiar;

function remember({ grid, words }, request = null) {
  found = { fill: grid.join("/"), wordlist: tab.state.wordlist, words, request };
}

// Drawing

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { fill, wordlist } = tab.state;
  offered = "";
  typist.wordlist = wordlist;
  draw();
  const lists = await ask(fetchLists());
  setOptions("crossword-wordlist", namesOf(lists), wordlist);
  const { ruleset = "custom", familiar = null } = lists.find(({ name }) => name === wordlist) ?? {};
  const { tiles } = ruleset === "custom" ? { tiles: [] } : await ask(fetchRuleset(ruleset));
  list = { tiles, familiar };
  if (puzzle().fill && (found.fill !== fill || found.wordlist !== wordlist)) {
    // A fill that is sent back whole stays as it is, and gets its clues.
    const answer = await ask(question(tab.state, { grid: rowsOf(puzzle().fill) }));
    if (!answer.filled && puzzle().isFilled) return showStuck(answer);
    remember(answer);
  }
  draw();
  if (puzzle().fill && !puzzle().isFilled) await mend(ask, note);
}

function draw() {
  const { state, model } = tab;
  setValue("theme", state.theme);
  setValue("crossword-title", state.title);
  setValue("crossword-author", state.author);
  setOptions("crossword-size", SIZES, String(given().length));
  byId("crossword-undo").disabled = !model.canUndo;
  byId("crossword-redo").disabled = !model.canRedo;
  byId("save-ipuz").disabled = byId("save-puz").disabled = !puzzle().isFilled;
  byId("crossword-about").hidden = !puzzle().fill;
  byId("fill").textContent = puzzle().fill ? "Fill again" : "Fill";
  clues.show(entries(), puzzle().isFilled);
  drawGrid();
  const next = { grid: rowsOf(given()), ...(puzzle().fill ? puzzle().near : themed(state)) };
  showCurl(
    (puzzle().isFilled && found.fill === state.fill && found.request) || question(state, next),
  );
}

function drawGrid() {
  const [cells, hadSize] = [given(), sizeOf(squares.cells)];
  const layout = rowsOf(withoutLetters(cells));
  const start = runsIn(cells)[0]?.squares[0] ?? { row: 0, col: 0 };
  squares.setRuleset({ layout, start, tiles: list.tiles });
  const filled = puzzle().shown.flatMap((tiles, row) =>
    tiles.flatMap((tile, col) =>
      tile === cells[row][col] ? [] : [{ row, col, letter: letterOf(tile) }],
    ),
  );
  squares.show(cells, { filled });
  squares.number(runsIn(cells).map(({ number, squares: [first] }) => ({ number, ...first })));
  const before = cellsOf(tab.state.before);
  const isChanged = ({ row, col, letter }) => letterOf(before[row]?.[col] ?? EMPTY) !== letter;
  if (tab.state.before) squares.mark(filled.filter(isChanged), "changed");
  typist.follow(hadSize !== sizeOf(cells));
}

/** The runs that spell a word of the last fill, with all that is known of each. */
function entries() {
  const { given: own, fill, shown: cells, clues: written } = puzzle();
  if (!fill) return [];
  const changed = tab.state.before ? changedRuns(cellsOf(tab.state.before), cells) : [];
  const unused = new Map(found.words.map((each) => [each.word, each]));
  return runsIn(cells).flatMap((run) => {
    const word = wordAt(cells, run);
    const known = isWhole(cells, run) && unused.get(word);
    if (!known) return [];
    unused.delete(word);
    const isUnlisted = known.rating === undefined && isWhole(own, run); // Such as a name.
    return {
      ...run,
      word,
      clue: written[word] ?? known.clue ?? "",
      isRare: !isUnlisted && isRare(known),
      isChanged: changed.some((each) => nameRun(each) === nameRun(run)),
    };
  });
}

/** The run at the cursor, which goes the cursor's way if there is one that does. */
function chosenRun() {
  const { cursor } = typist;
  const through = runsIn(given()).filter((run) => isOn(run, cursor));
  return through.find(({ direction }) => (direction === "down") === cursor.isDown) ?? through[0];
}

function markRun() {
  const [run, { row, col }] = [chosenRun(), typist.cursor];
  squares.unmark("run");
  squares.mark(run?.squares ?? [], "run");
  clues.mark(run);
  const letter = letterOf(puzzle().shown[row]?.[col] ?? EMPTY);
  const held = letter === BLOCK ? "block" : letter || "empty";
  const way = typist.cursor.isDown ? "down" : "across";
  squares.field.ariaLabel = `${squareName(row, col)}, ${held}, typing ${way}`;
  if (!run || nameRun(run) !== offered) {
    if (offered) tab.note = offered = "";
    hideOptions();
  }
  byId("list-options").disabled = !run;
  byId("list-options").textContent = run ? `Words for ${nameRun(run)}` : "Words for this run";
}

function showStuck({ proven, stuck }) {
  const isStuck = (run) => stuck.some((each) => nameRun(each) === nameRun(run));
  for (const run of runsIn(given()).filter(isStuck)) squares.mark(run.squares, "wrong");
  const verdict = proven ? "This grid has no fill." : "No fill was found.";
  const advice = `Change the marked runs, add blocks, or press ${puzzle().fill ? "Undo" : "Make a new grid"}.`;
  tab.error = [verdict, ...stuck.slice(0, 2).map(({ detail }) => detail), advice].join(" ");
}

function tellChanges() {
  const changed = entries().filter(({ isChanged }) => isChanged);
  const told = changed.map((entry) => {
    const faults = faultsOf(entry).join(", ");
    return faults ? `${entry.word} (${faults})` : entry.word;
  });
  return told.length ? `${plural(told.length, "word")} changed: ${named(told)}.` : "";
}

// Editing

/** For text that is on the screen already. */
function write(changes, run) {
  tab.model.change(changes, run);
  tab.record({});
  byId("crossword-undo").disabled = !tab.model.canUndo;
  byId("crossword-redo").disabled = !tab.model.canRedo;
}

function edit(cells, options = {}, near = tab.state.fill) {
  tab.change({ grid: gridOf(cells), fill: near, before: near, designed: "" }, options);
}

/** Each key of a word begins from the same fill, so that half a word leaves no trace. */
function typeIn(cells) {
  const { grid, fill, before } = tab.state;
  const goesOn = typed.stroke === typist.stroke && typed.grid === grid && before;
  const count = (each) => each.flat().filter((tile) => tile !== EMPTY).length;
  const isErased = puzzle().isFilled && (count(cells) < count(given()) || gridOf(cells) === grid);
  const note = isErased && !goesOn ? "To change a letter of the fill, type over it." : "";
  typed = { stroke: typist.stroke, grid: gridOf(cells) };
  if (typed.grid === grid) tab.note = note;
  else edit(cells, { run: typist.stroke + 1, note }, goesOn ? before : fill);
}

/**
 * Brings the fill up to date with the grid, and changes as few words as it can.
 * @param {Ask} ask
 */
async function mend(ask, note) {
  if (typed.grid === tab.state.grid) await ask(pause(TYPING_MILLISECONDS));
  const request = question(tab.state, { grid: rowsOf(given()), ...puzzle().near });
  const answer = await ask(request, "Filling…");
  if (!answer.filled) return showStuck(answer);
  const { cells, kept } = fillIn(answer, given());
  remember(answer, request);
  tab.model.amend({ grid: gridOf(kept), fill: gridOf(cells) });
  tab.record({});
  draw();
  tab.note = [note, tellChanges(), ...warningsOf(answer)].join(" ");
}

/** A fill takes a while to get right, so Back brings it back too. */
function dropFill(changes, lost, run = null) {
  const note = lost ? `${lost} was cleared. ${UNDO}` : "";
  tab.change({ ...changes, fill: "", before: "", designed: "" }, { note, run, step: !!lost });
}

/** And its mirror image, unless the user wants no symmetry. */
function toggleBlock() {
  const [cells, { row, col }] = [given(), typist.cursor];
  const mirror = { row: cells.length - 1 - row, col: cells[0].length - 1 - col };
  const cell = cells[row][col] === BLOCK ? EMPTY : BLOCK;
  const isMirrored = byId("symmetry").checked && (mirror.row !== row || mirror.col !== col);
  const toggled = [{ row, col }, ...(isMirrored ? [mirror] : [])].filter(
    (at) => (cells[at.row][at.col] === BLOCK) !== (cell === BLOCK),
  );
  const lost = toggled
    .filter((at) => ![EMPTY, BLOCK].includes(cells[at.row][at.col]))
    .map((at) => `${letterOf(cells[at.row][at.col])} at ${squareName(at.row, at.col)}`);
  const undo = lost.length > 1 ? "Undo brings them back." : UNDO;
  const note = lost.length ? `A block took the place of your ${lost.join(" and ")}. ${undo}` : "";
  typist.moveTo(row, col);
  edit(withTiles(cells, toggled, [cell, cell]), { note });
}

function typeBlock() {
  const { row, col, isDown } = typist.cursor;
  toggleBlock();
  if (given()[row][col] === BLOCK) typist.moveTo(row + Number(isDown), col + Number(!isDown));
}

// Filling

/** @param {Ask} ask */
async function fill(ask, how = {}) {
  tab.note = offered = "";
  hideOptions();
  const { request, answer, changes, note, failure } = await findFill(ask, tab.state, how);
  if (!answer.filled) {
    tab.model.amend(changes);
    if (failure) throw new Error(failure);
    showStuck(answer);
    return reveal(tab.section.querySelector(".messages"));
  }
  remember(answer, request);
  tab.model.change(changes);
  tab.show({ step: true, note: [note || tellChanges(), ...warningsOf(answer)].join(" ") });
  reveal(byId("crossword"));
}

/** @param {Ask} ask */
async function listOptions(ask) {
  const run = chosenRun();
  const at = { ...run.squares[0], direction: run.direction };
  const grid = rowsOf(opened(given(), run));
  const request = question(tab.state, { grid, ...puzzle().near, at, limit: MOST_OPTIONS });
  showCurl(request);
  const answer = await ask(request, "Trying words…");
  if (!chosenRun() || nameRun(chosenRun()) !== nameRun(run)) return;
  if (!answer.filled) return showStuck(answer);
  const present = puzzle().isFilled ? wordAt(puzzle().shown, run) : "";
  // The changes are counted from the answer's fill, which lacks a word that is not in the list.
  const isCounted = answer.grid.join("/") === tab.state.fill;
  const options = answer.options.map((option) => ({
    word: option.word,
    isRare: isRare(option),
    isPresent: option.word === present,
    changes: isCounted ? option.changes : undefined,
  }));
  offered = nameRun(run);
  tab.note = describeOptions(run, answer, present);
  showOptions(options, (word) => {
    const cells = withTiles(given(), run.squares, squares.letters.read(word));
    const note = word === present ? `${word} will stay in later fills.` : "";
    if (puzzle().fill) edit(cells, { note, step: true });
    else {
      edit(cells);
      tab.act(fill);
    }
    squares.focus();
    reveal(byId("crossword"));
  });
}

// Controls

/** @param {Work} work */
const act = (work) => typist.inTurn(() => tab.act(work));

byId("theme").oninput = ({ target }) => tab.change({ theme: target.value }, { run: "theme" });
byId("theme").onkeydown = ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) act((ask) => fill(ask, { isNear: true }));
};
byId("theme").onpaste = (event) => {
  const lines = event.clipboardData
    .getData("text")
    .trim()
    .split(/\s*[\r\n]\s*/);
  if (lines.length < 2) return;
  event.preventDefault(); // The field would join the lines into one phrase.
  document.execCommand("insertText", false, lines.join(", "));
};
for (const name of ["title", "author"])
  byId(`crossword-${name}`).oninput = ({ target }) => write({ [name]: target.value }, name);
byId("crossword-wordlist").oninput = ({ target }) =>
  dropFill({ wordlist: target.value }, tab.state.fill && "The fill", "wordlist");
byId("crossword-size").oninput = ({ target }) => {
  const lost = puzzle().isBare && !tab.state.fill ? "" : "The grid";
  dropFill({ grid: emptyGrid(Number(target.value)) }, lost, "size");
};
byId("block").onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
byId("options").addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  tab.note = offered = "";
  hideOptions();
  squares.focus();
});
byId("crossword-undo").onclick = () => tab.undo();
byId("crossword-redo").onclick = () => tab.redo();
tab.undoByKeys(squares.field);
onClick("block", () => typist.inTurn(toggleBlock));
onClick("fill", () => act(fill));
onClick("design", () => act((ask) => fill(ask, { isNew: true })));
onClick("list-options", () => act(listOptions));
onClick("clear-letters", () => {
  const grid = gridOf(withoutLetters(given()));
  dropFill({ grid }, gridOf(puzzle().shown) === grid ? "" : "Every letter");
});
for (const format of ["ipuz", "puz"])
  onClick(`save-${format}`, () =>
    tab.look(async (ask) => (tab.note = await save(ask, tab.state, format))),
  );

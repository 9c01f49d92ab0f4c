// The Crossword tab: a grid that is drawn or designed, its fill, and the words for one run.

import {
  byId,
  download,
  element,
  onClick,
  plural,
  reveal,
  setOptions,
  setValue,
} from "../common/dom.js";
import { EMPTY, tilesOf } from "../common/text.js";
import { showCurl, warningsOf } from "./api.js";
import { rove } from "./roving.js";
import {
  BLOCK,
  cellsOf,
  emptied,
  emptyGrid,
  gridOf,
  nameRun,
  runsIn,
  squaresSpelling,
  tilesAt,
  withoutLetters,
  withTiles,
} from "./runs.js";
import { fetchLists, namesOf } from "./served.js";
import { Squares } from "./squares.js";
import { Tab } from "./tab.js";
import { Typist } from "./typist.js";

// `grid` has what the user has put in, and `fill` all the rest too, once there is a fill. The theme
// words of the last fill are `placed` in `grid`, so that they stay through later fills.
const START = {
  grid: "#..../...../...../...../....#",
  fill: "",
  designed: "",
  theme: "",
  placed: "",
  seed: "1",
  wordlist: "",
};
const SIZES = Array.from({ length: 18 }, (_, at) => String(at + 4));
const EFFORT = 600;
const MOST_OPTIONS = 60;

export const tab = new Tab("crossword", START, refresh);
const squares = new Squares(byId("crossword"));
const typist = new Typist(squares, byId("crossword-direction"), {
  edit: (cells) => edit(cells),
  refuse: (text) => (tab.error = text),
  keys: { ".": () => typeBlock(), "#": () => typeBlock(), "?": () => {} },
  onMove: () => markRun(),
});

let offered = ""; // The run whose words are on show.

const given = () => cellsOf(tab.state.grid);
const edit = (cells) => dropFill({ grid: gridOf(cells) });
const wordsIn = (theme) => theme.split(/[,;\n]/).filter((word) => word.trim());

/** A fill takes a while to get right, so Back brings it back too. */
function dropFill(changes, { lost = tab.state.fill && "The fill", run = null } = {}) {
  const note = lost ? `${lost} was cleared. Undo brings it back.` : "";
  tab.change({ ...changes, fill: "", designed: "" }, { note, run, step: Boolean(lost) });
}

/** @returns {Question<"fill">} */
function requestFor({ grid, designed, theme, seed, wordlist }) {
  const rows = grid.split("/");
  const shape = designed ? { size: rows.length } : { grid: rows };
  const themed = wordsIn(theme).length ? { theme: wordsIn(theme) } : {};
  return { path: "fill", body: { ...shape, ...themed, seed, wordlist, effort: EFFORT } };
}

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { fill, theme, wordlist } = tab.state;
  setValue("theme", theme);
  setOptions("crossword-size", SIZES, String(given().length));
  byId("crossword-undo").disabled = !tab.model.canUndo;
  byId("save-ipuz").disabled = !fill;
  byId("fill").textContent = fill ? "Fill again" : "Fill";
  byId("clues").replaceChildren();
  offered = "";
  drawGrid();
  showCurl(requestFor(tab.state));
  setOptions("crossword-wordlist", namesOf(await ask(fetchLists())), wordlist);
  if (!fill) return;
  const { words } = await ask(wholeRequest());
  const list = (direction) => [
    element("h2", {}, direction === "down" ? "Down" : "Across"),
    element("ol", {}, ...words.filter((word) => word.direction === direction).map(clueItem)),
  ];
  byId("clues").replaceChildren(...list("across"), ...list("down"));
  const unclued = words.filter(({ clue }) => !clue).length;
  const toWrite = unclued ? ` You will need to write ${plural(unclued, "missing clue")}.` : "";
  tab.note = `${note} It has ${plural(words.length, "word")}.${toWrite}`;
}

/** A fill that is sent back whole stays as it is, and gets its clues. @returns {Question<"fill">} */
const wholeRequest = () => ({
  path: "fill",
  body: { grid: tab.state.fill.split("/"), wordlist: tab.state.wordlist, with_ipuz: true },
});

const clueItem = ({ number, word, clue = "" }) =>
  element("li", { value: number }, element("strong", {}, word), ` ${clue}`);

function drawGrid() {
  const cells = given();
  const hadSize = `${squares.cells.length} ${squares.cells[0]?.length}`;
  const layout = cells.map((row) => row.map((cell) => (cell === BLOCK ? BLOCK : EMPTY)).join(""));
  squares.setRuleset({ layout, start: runsIn(cells)[0]?.squares[0] ?? { row: 0, col: 0 } });
  const filled = (tab.state.fill ? cellsOf(tab.state.fill) : []).flatMap((tiles, row) =>
    tiles.flatMap((letter, col) => (cells[row]?.[col] === EMPTY ? [{ row, col, letter }] : [])),
  );
  squares.show(cells, { filled });
  squares.number(runsIn(cells).map(({ number, squares: [first] }) => ({ number, ...first })));
  typist.follow(hadSize !== `${cells.length} ${cells[0].length}`);
}

/** The run at the cursor, which goes the cursor's way if there is one that does. */
function chosenRun() {
  const { row, col, isDown } = typist.cursor;
  const through = runsIn(given()).filter((run) =>
    run.squares.some((square) => square.row === row && square.col === col),
  );
  return through.find(({ direction }) => (direction === "down") === isDown) ?? through[0];
}

function markRun() {
  const run = chosenRun();
  squares.unmark("run");
  squares.mark(run?.squares ?? [], "run");
  if (!run || nameRun(run) !== offered) {
    if (offered) tab.note = offered = "";
    byId("options").replaceChildren();
  }
  byId("list-options").disabled = !run;
  byId("list-options").textContent = run ? `Words for ${nameRun(run)}` : "Words for this run";
}

/** And its mirror image, unless the user wants no symmetry. */
function toggleBlock() {
  const [cells, { row, col }] = [given(), typist.cursor];
  const mirror = { row: cells.length - 1 - row, col: cells[0].length - 1 - col };
  const cell = cells[row][col] === BLOCK ? EMPTY : BLOCK;
  const both = [{ row, col }, ...(byId("symmetry").checked ? [mirror] : [])];
  typist.moveTo(row, col);
  edit(withTiles(cells, both, [cell, cell]));
}

function typeBlock() {
  const { row, col, isDown } = typist.cursor;
  toggleBlock();
  if (given()[row][col] === BLOCK) typist.moveTo(row + Number(isDown), col + Number(!isDown));
}

function showStuck({ proven, stuck }) {
  const isStuck = (run) => stuck.some((each) => nameRun(each) === nameRun(run));
  for (const run of runsIn(given()).filter(isStuck)) squares.mark(run.squares, "wrong");
  const verdict = proven ? "This grid has no fill." : "No fill was found.";
  const advice = "Change the marked runs, add blocks, or press Make a new grid.";
  tab.error = [verdict, ...stuck.slice(0, 2).map(({ detail }) => detail), advice].join(" ");
}

/** Takes out the theme words that are no longer wanted, but not where they cross one that is. */
function withoutOldThemes({ grid, placed, theme }) {
  const cells = cellsOf(grid);
  const [old, staying] = [placed, theme].map((words) => squaresSpelling(cells, wordsIn(words)));
  return withTiles(emptied(cells, old), staying, tilesAt(cells, staying));
}

/** @returns {never} */
function adviseOnTheme(error) {
  if (error.code === "theme_does_not_fit")
    error.message +=
      " Choose a larger Size and press Make a new grid, and put commas between words.";
  throw error;
}

/** @param {Ask} ask */
async function fillWith(ask, changes) {
  const state = { ...tab.state, ...changes };
  const own = withoutOldThemes(state);
  const request = requestFor({ ...state, grid: gridOf(own) });
  const answer = await ask(request, "Filling…").catch(adviseOnTheme);
  if (!answer.filled && state.designed)
    throw new Error("No grid was found. Try fewer theme words.");
  if (!answer.filled) return showStuck(answer);
  const cells = answer.grid.map(tilesOf);
  const themed = squaresSpelling(cells, wordsIn(state.theme));
  const kept = withTiles(
    state.designed ? withoutLetters(cells) : own,
    themed,
    tilesAt(cells, themed),
  );
  const found = { grid: gridOf(kept), fill: gridOf(cells), placed: state.theme };
  tab.change({ ...changes, ...found }, { step: true, note: warningsOf(answer).join(" ") });
  reveal(byId("crossword"));
}

const nextSeed = () => (Number(tab.state.seed) || 0) + Number(Boolean(tab.state.fill));

/** @param {Ask} ask */
async function listOptions(ask) {
  const run = chosenRun();
  // A word that has been kept gives way, or it would be the only option.
  const isWhole = run.squares.every(({ row, col }) => given()[row][col] !== EMPTY);
  const open = emptied(given(), isWhole ? run.squares : []);
  const { wordlist } = tab.state;
  const at = { ...run.squares[0], direction: run.direction };
  const grid = gridOf(open).split("/");
  /** @type {Question<"fill">} */
  const request = {
    path: "fill",
    body: { grid, at, wordlist, effort: EFFORT, limit: MOST_OPTIONS },
  };
  showCurl(request);
  const answer = await ask(request, "Trying words…");
  if (!answer.filled) return showStuck(answer);
  const choose = (word) => {
    const tiles = squares.letters.read(word);
    const changes = { grid: gridOf(withTiles(given(), run.squares, tiles)), designed: "" };
    tab.act((ask) => fillWith(ask, changes).then(() => squares.focus()));
  };
  const option = ({ word }) => element("button", { onclick: () => choose(word) }, word);
  offered = nameRun(run);
  byId("options").replaceChildren(...answer.options.map(option));
  rove(byId("options"));
  const count = plural(answer.options.length, "word");
  tab.note = `${answer.complete ? "All" : "The best"} ${count} for ${nameRun(run)}. Choose one to keep it.`;
}

byId("theme").oninput = ({ target }) =>
  tab.change({ theme: target.value, designed: "" }, { run: "theme" });
byId("crossword-wordlist").oninput = ({ target }) => dropFill({ wordlist: target.value });
byId("crossword-size").oninput = ({ target }) => {
  const isBare =
    !tab.state.fill && [START.grid, emptyGrid(given().length)].includes(tab.state.grid);
  dropFill(
    { grid: emptyGrid(Number(target.value)) },
    { lost: isBare ? "" : "The grid", run: "size" },
  );
};
byId("theme").onkeydown = ({ key }) => {
  if (key === "Enter") byId("fill").click();
};
byId("block").onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
onClick("block", toggleBlock);
byId("crossword-undo").onclick = () => tab.undo();
tab.undoByKeys(squares.field);
onClick("fill", () => tab.act((ask) => fillWith(ask, { seed: nextSeed(), designed: "" })));
onClick("design", () => tab.act((ask) => fillWith(ask, { seed: nextSeed(), designed: "yes" })));
onClick("list-options", () => tab.act(listOptions));
onClick("clear-letters", () => edit(withoutLetters(given())));
onClick("save-ipuz", () =>
  tab.look(async (ask) =>
    download("puzzle.ipuz", JSON.stringify((await ask(wholeRequest())).ipuz)),
  ),
);

// The Crossword tab: a grid that is drawn or designed, its fill, and the words for one run.

import { byId, download, element, onClick, plural, setOptions, setValue } from "../common/dom.js";
import { EMPTY, tilesOf } from "../common/text.js";
import { showCurl, warningsOf } from "./api.js";
import { rove } from "./roving.js";
import { BLOCK, cellsOf, emptyGrid, gridOf, nameRun, runsIn, withTiles } from "./runs.js";
import { FIRST_LIST, fetchLists, namesOf } from "./served.js";
import { Squares } from "./squares.js";
import { Tab } from "./tab.js";
import { Typist } from "./typist.js";

// `grid` has what the user has put in, and `fill` all the rest too, once there is a fill.
const START = {
  grid: "#..../...../...../...../....#",
  fill: "",
  designed: "",
  theme: "",
  seed: "1",
  wordlist: FIRST_LIST,
};
const SIZES = Array.from({ length: 18 }, (_, at) => String(at + 4));
const EFFORT = 600;
const MOST_OPTIONS = 60;

export const tab = new Tab("crossword", START, refresh);
const squares = new Squares(byId("crossword"));
const typist = new Typist(squares, byId("crossword-direction"), {
  edit: (cells) => edit(cells),
  refuse: (text) => (tab.error = text),
  keys: { ".": () => toggleBlock(), "#": () => toggleBlock(), "?": () => {} },
  onMove: () => markRun(),
});

const given = () => cellsOf(tab.state.grid);
const edit = (cells) => tab.change({ grid: gridOf(cells), fill: "", designed: "" });
const wordsIn = (theme) => theme.split(/[,;\n]/).filter((word) => word.trim());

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
  byId("options").replaceChildren();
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
  tab.note = note || `It has ${plural(words.length, "word")}.`;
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

function showStuck({ proven, stuck }) {
  const isStuck = (run) => stuck.some((each) => nameRun(each) === nameRun(run));
  for (const run of runsIn(given()).filter(isStuck)) squares.mark(run.squares, "wrong");
  const verdict = proven ? "This grid has no fill." : "No fill was found. More blocks would help.";
  tab.error = [verdict, ...stuck.slice(0, 2).map(({ detail }) => detail)].join(" ");
}

/** @param {Ask} ask */
async function fillWith(ask, changes) {
  const state = { ...tab.state, ...changes };
  const answer = await ask(requestFor(state), "Filling…");
  if (!answer.filled && state.designed)
    throw new Error("No grid was found. Try fewer theme words.");
  if (!answer.filled) return showStuck(answer);
  const cells = answer.grid.map(tilesOf);
  const fold = (text) => text.normalize("NFD").replace(/\P{L}/gu, "").toUpperCase();
  const themes = wordsIn(state.theme).map(fold);
  // The theme words become the user's own, so that they stay through later fills.
  let kept = state.designed
    ? cells.map((row) => row.map((c) => (c === BLOCK ? c : EMPTY)))
    : cellsOf(state.grid);
  for (const run of runsIn(cells)) {
    const tiles = run.squares.map(({ row, col }) => cells[row][col]);
    if (themes.includes(fold(tiles.join("")))) kept = withTiles(kept, run.squares, tiles);
  }
  const found = { grid: gridOf(kept), fill: gridOf(cells) };
  tab.change({ ...changes, ...found }, { step: true, note: warningsOf(answer).join(" ") });
}

const nextSeed = () => (Number(tab.state.seed) || 0) + Number(Boolean(tab.state.fill));

/** @param {Ask} ask */
async function listOptions(ask) {
  const run = chosenRun();
  // A word that has been kept gives way, or it would be the only option.
  const isWhole = run.squares.every(({ row, col }) => given()[row][col] !== EMPTY);
  const open = withTiles(
    given(),
    isWhole ? run.squares : [],
    Array(run.squares.length).fill(EMPTY),
  );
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
  byId("options").replaceChildren(...answer.options.map(option));
  rove(byId("options"));
  const count = plural(answer.options.length, "word");
  tab.note = `${answer.complete ? "All" : "The best"} ${count} for ${nameRun(run)}. Choose one to keep it.`;
}

byId("theme").oninput = ({ target }) =>
  tab.change({ theme: target.value, designed: "" }, { run: "theme" });
byId("crossword-wordlist").oninput = ({ target }) =>
  tab.change({ wordlist: target.value, fill: "", designed: "" });
byId("crossword-size").oninput = ({ target }) =>
  tab.change({ grid: emptyGrid(Number(target.value)), fill: "", designed: "" }, { run: "size" });
byId("block").onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
byId("block").onclick = toggleBlock;
byId("crossword-undo").onclick = () => tab.undo();
onClick("fill", () => tab.act((ask) => fillWith(ask, { seed: nextSeed(), designed: "" })));
onClick("design", () => tab.act((ask) => fillWith(ask, { seed: nextSeed(), designed: "yes" })));
onClick("list-options", () => tab.act(listOptions));
onClick("clear-letters", () =>
  edit(given().map((row) => row.map((cell) => (cell === BLOCK ? cell : EMPTY)))),
);
onClick("save-ipuz", () =>
  tab.look(async (ask) =>
    download("puzzle.ipuz", JSON.stringify((await ask(wholeRequest())).ipuz)),
  ),
);

// The Board tab: a position, its best moves, and playing one of them.

import { byId, onClick, onSubmit, plural, reveal, setOptions, setValue } from "../common/dom.js";
import { tilesOf } from "../common/text.js";
import { showCurl, warningsOf } from "./api.js";
import { MoveList } from "./moves.js";
import { notationField, offerNotation } from "./notation.js";
import { cellsFor, countTiles, rowsOf, rowsWith, squaresIn } from "./position.js";
import { keepDoubts, listDoubts, onPicture } from "./screenshot.js";
import {
  fetchLists,
  fetchRuleset,
  gameFor,
  gameOfHeight,
  gamesOf,
  listFor,
  namesOf,
  playable,
} from "./served.js";
import { Squares } from "./squares.js";
import { pause, Tab } from "./tab.js";
import { Typist } from "./typist.js";
import { inPlayersWords, tellMove } from "./wording.js";

const EXAMPLE = {
  ruleset: "classic",
  rules: "", // A CGP's or a screenshot's own changes to a ruleset, as JSON.
  doubts: "", // Those of a screenshot, likewise.
  wordlist: "",
  rank_by: "score",
  own_score: "0",
  other_score: "0",
  rack: "AHIPRT?",
  board: [
    ".......M.......",
    ".......E.......",
    ".......N.......",
    ".......D...E...",
    ".......E...N...",
    ".....CORAL.J...",
    "........B..O...",
    ".......BELAY...",
    ".....ACED..ID..",
    "...........NO..",
    "........ZINGS..",
    "...............",
    "...............",
    "...............",
    "...............",
  ].join("/"),
};
const FIELDS = {
  rack: "rack",
  rank_by: "rank-by",
  own_score: "own-score",
  other_score: "other-score",
};
const SETTLE_MILLISECONDS = 300; // An analysis is costly, so it waits for a pause in the typing.

export const tab = new Tab("board", EXAMPLE, refresh);
const squares = new Squares(byId("board"));
const moves = new MoveList(tab, squares, play);
const typist = new Typist(squares, byId("direction"), {
  edit: (cells) => tab.change({ board: boardWith(cells) }),
  refuse: (text) => (tab.error = text),
});
/** @type {BodyOf<"solve">} */
let position;

const boardWith = (cells) => rowsWith(cells, tab.state.board.split("/")).join("/");

tab.onError = ({ message }) => squares.mark(squaresIn(message), "wrong");

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { state } = tab;
  for (const [name, id] of Object.entries(FIELDS)) setValue(id, state[name]);
  byId("scores").hidden = state.rank_by !== "win";
  byId("undo").disabled = !tab.model.canUndo;
  byId("redo").disabled = !tab.model.canRedo;
  moves.clear();
  const notes = [note, ...(await drawPosition(ask))];
  const tell = (...more) => (tab.note = [...notes, ...more].join(" ").trim());
  const request = requestFor(state);
  showCurl(request);
  if (!state.rack.trim()) {
    tell("Type a rack to see its best moves.");
    const described = await ask({ path: "board", body: position });
    return tell(...warningsOf(described), "Type a rack to see its best moves.");
  }
  tell();
  const scores = [state.own_score, state.other_score];
  if (state.rank_by === "win" && !scores.every((score) => /^\s*-?\d*\s*$/.test(score)))
    throw new Error("A score must be one whole number, such as 155.");
  const meanwhile = state.rank_by === "win" && "Looking ahead…";
  if (meanwhile) await ask(pause(SETTLE_MILLISECONDS), meanwhile);
  const answer = await ask(request, meanwhile);
  const warnings = warningsOf(answer);
  tell(...warnings, answer.moves.length ? methodOf(answer) : "There is no legal move.");
  moves.show(answer.moves, position, Number(scores[0]) - Number(scores[1]));
  // A preview unasked would be taken for part of a board that is being typed or was just cleared.
  const isWanted = countTiles(squares.cells) && document.activeElement !== squares.field;
  if (isWanted && answer.moves.length) moves.choose(0);
  squares.mark(squaresIn(warnings.join(" ")), "wrong");
}

/**
 * Gives any notes on it. The state keeps its own board and list, whatever game is chosen.
 * @param {Ask} ask
 */
async function drawPosition(ask) {
  const { state } = tab;
  const lists = await ask(fetchLists());
  const wordlist = listFor(lists, state);
  setOptions("ruleset", gamesOf(lists), state.ruleset);
  setOptions("board-wordlist", namesOf(playable(lists)), wordlist);
  const rules = JSON.parse(state.rules || "{}");
  const own = rules.extends === state.ruleset ? rules : null;
  const ruleset = { ...(await ask(fetchRuleset(state.ruleset))), ...own };
  const rows = state.board.split("/");
  const cells = cellsFor(rows, ruleset);
  const isNew = squares.setRuleset(ruleset);
  squares.doubted = listDoubts(tab);
  squares.show(cells);
  typist.follow(isNew);
  // The page writes lower case only for blanks, so it spares the service from guessing.
  const lower_case = cells.flat().some(squares.letters.isBlank) ? "blank" : undefined;
  position = {
    board: rowsOf(cells),
    lower_case,
    ruleset: own ?? state.ruleset,
    wordlist,
    ...notationField(),
  };
  byId("own-rules").hidden = !own;
  const outside = countTiles(rows.map(tilesOf)) - countTiles(cells);
  const changed = Object.keys(own ?? {}).filter((name) => name !== "extends");
  return [
    outside
      ? `This board is too small for ${plural(outside, "tile")}. A larger game shows all.`
      : "",
    own ? `This position has its own ${changed.join(", ")}.` : "",
  ];
}

/** @returns {Question<"solve" | "analyze">} */
function requestFor({ rack, rank_by, own_score, other_score }) {
  if (rank_by !== "win") return { path: "solve", body: { rack, ...position, rank_by, limit: 10 } };
  return {
    path: "analyze",
    body: { rack, ...position, scores: [own_score, other_score].map(Number) },
  };
}

function methodOf({ method, proven }) {
  if (method === "endgame") return proven ? "The endgame is solved." : "The endgame is not proven.";
  return method ? "The chances are estimates." : "";
}

/** Makes a move, or the first turns of an endgame's line, and fills the rack from the bag. */
function play(turns) {
  tab.act(async (ask) => {
    let { rack } = tab.state;
    let scores = [tab.state.own_score, tab.state.other_score].map((score) => Number(score) || 0);
    /** @type {BodyOf<"solve">} */
    let now = { ...position, lower_case: "blank" };
    let next = "";
    for (const { notation: play, score, exchanged } of turns) {
      const { after, reason } = await ask({ path: "check", body: { ...now, rack, play } });
      if (reason) throw new Error(reason.detail);
      now = { ...now, board: after.board };
      // The opponent's rack is filled first, since its tiles are not in the bag.
      /** @type {BodyOf<"draw">} */
      const turn = { ...now, racks: ["", after.rack], seed: "page", set_aside: exchanged };
      const { racks, bag } = await ask({ path: "draw", body: turn });
      // Once the bag is empty the opponent's tiles are known, and it is their turn.
      const isSwapped = !bag && racks[0] && racks[1];
      scores[0] += score;
      [rack, scores] = isSwapped ? [racks[0], scores.toReversed()] : [racks[1], scores];
      next = isSwapped ? " The bag is empty, so this is now the opponent's rack." : "";
      next = racks[1] ? next : " That ends the game.";
    }
    const { notation, score } = turns.at(-1);
    const note = `${tellMove({ notation, score }).replace(/^./, (c) => c.toUpperCase())}.${next}`;
    const board = boardWith(/** @type {string[]} */ (now.board).map(tilesOf));
    const [own_score, other_score] = scores;
    tab.change({ board, rack, own_score, other_score }, { step: true, note });
  });
}

/**
 * What the CGP names holds, and the menus fill in the rest.
 * @param {Ask} ask
 */
async function loadCgp(ask) {
  const cgp = byId("cgp").value;
  const names = (codes) => new RegExp(`[\\s;]-?(${codes})\\s`, "i").test(cgp);
  const wordlist = listFor(await ask(fetchLists()), tab.state);
  /** @type {BodyOf<"check">} */
  const body = { cgp, play: "pass" };
  if (!names("lex|l1|l2")) body.wordlist = wordlist;
  const height = cgp.trim().split(/\s/)[0].split("/").length;
  const fitting = await ask(gameOfHeight(height, { wordlist, ruleset: tab.state.ruleset }));
  if (!names("lex|l1|l2|ld|bdn|var|bb|etl|mcnz")) body.ruleset = fitting;
  else if (fitting !== tab.state.ruleset && !names("ld|bdn|var")) body.cgp += ` bdn ${fitting};`;
  const notes = [];
  const answer = await ask({ path: "check", body }).catch((error) => {
    if (error.code !== "unknown_wordlist") throw error;
    notes.push(`The CGP's word list is not served here, so ${wordlist} is used.`);
    return ask({ path: "check", body: { ...body, wordlist } });
  });
  const [, own_score, other_score] = cgp.match(/\s(-?\d+)\/(-?\d+)(\s|$)/) ?? ["", 0, 0];
  const loaded = { ...stateOf(answer.after), wordlist: answer.wordlist, own_score, other_score };
  tab.change(loaded, { step: true, note: notes.join(" ") });
}

/** @param {Ask} ask */
async function loadPicture(ask, picture) {
  const wordlist = listFor(await ask(fetchLists()), tab.state);
  const query = { wordlist, ...notationField() };
  const answer = await ask({ path: "screenshot", query, picture }, "Reading the picture…");
  const loaded = { ...stateOf(answer.position), wordlist };
  squares.field.blur(); // So that the best move is shown.
  const note = `The picture was read as ${answer.ruleset}.`;
  tab.change({ ...loaded, doubts: keepDoubts(answer.doubts, loaded) }, { step: true, note });
}

/** @param {Answer<"screenshot">["position"]} position */
const stateOf = ({ board, rack, ruleset }) => ({
  board: board.join("/"),
  rack: rack ?? "",
  ruleset: ruleset.extends ?? ruleset,
  rules: ruleset.extends ? JSON.stringify(ruleset) : "",
  doubts: "",
});

for (const [name, id] of Object.entries(FIELDS)) {
  byId(id).oninput = ({ target }) => tab.change({ [name]: target.value }, { run: name });
}

byId("ruleset").oninput = ({ target }) => tab.change({ ruleset: target.value }, { run: "game" });

byId("board-wordlist").oninput = ({ target: { value: wordlist } }) =>
  tab.look(async (ask) => {
    const ruleset = gameFor(await ask(fetchLists()), { ...tab.state, wordlist });
    tab.change({ wordlist, ruleset }, { run: "game" });
  });

offerNotation("board-notation", tab);
squares.field.onfocus = () => moves.choose(null);
byId("blank").onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
byId("blank").onclick = () => typist.toggleBlank();
byId("undo").onclick = () => tab.undo();
byId("redo").onclick = () => tab.redo();
onClick("clear", () => tab.change({ board: "", rules: "", doubts: "" }, { step: true }));
onClick("own-rules", () => tab.change({ rules: "" }));
byId("cgp").oninput = () => (byId("cgp-error").textContent = "");
// A fault in a CGP is told beside it, and is none of the board that is on show.
onSubmit("cgp-form", () =>
  tab.act((ask) =>
    loadCgp(ask).catch((error) => {
      if (!error.code || error.mayPass) throw error;
      byId("cgp-error").textContent = inPlayersWords(error.message);
      reveal(byId("cgp-error"));
    }),
  ),
);

onPicture(tab, (picture) => tab.act((ask) => loadPicture(ask, picture)));
tab.undoByKeys(squares.field);

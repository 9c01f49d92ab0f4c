// The Board tab: a position, its best moves, and playing one of them.

import { byId, onClick, onSubmit, plural, reveal, setOptions, setValue } from "../common/dom.js";
import { tilesOf } from "../common/text.js";
import { call, showCurl, warningsOf } from "./api.js";
import { MoveList } from "./moves.js";
import { notationField, offerNotation } from "./notation.js";
import { cellsFor, countTiles, rowsOf, rowsWith, squaresIn } from "./position.js";
import { DOUBTS_FORM, keepDoubts, listDoubts, onPicture, withBoard } from "./screenshot.js";
import {
  fetchLists,
  fetchRuleset,
  gameFor,
  gamesOf,
  listFor,
  namesOf,
  playable,
} from "./served.js";
import { Squares } from "./squares.js";
import { pause, Tab } from "./tab.js";
import { playTurns } from "./turns.js";
import { Typist } from "./typist.js";
import { inPlayersWords, listed } from "./wording.js";

const NO_COUNTDOWN = { scoreless_turns: "", turns_left: "" }; // How near an endgame is to its end.
const NO_STANDING = { own_score: "0", other_score: "0", ...NO_COUNTDOWN };
const EXAMPLE = {
  ruleset: "classic",
  rules: "", // A CGP's or a screenshot's own changes to a ruleset, as JSON.
  doubts: "", // Those of a screenshot, likewise.
  wordlist: "",
  rank_by: "score",
  unique: "",
  ...NO_STANDING,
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
const FORMS = {
  ruleset: /^[^./][^/]*$/,
  rank_by: /^(score|equity|win)$/,
  scoreless_turns: /^\d{0,3}$/,
  turns_left: /^[12]?$/,
  doubts: DOUBTS_FORM,
};
const RULES = {
  extends: "",
  layout: "board",
  start: "board",
  bingo: "bonus for a whole rack",
  rack_size: "size of rack",
  exchange_min: "rule for exchanges",
  ending: "ending",
};
const CGP_WARNINGS = ["other_wordlist", "unknown_operation", "unreadable_operation"];
const SETTLE_MILLISECONDS = 300; // An analysis is costly, so it waits for a pause in the typing.

export const tab = new Tab("board", EXAMPLE, refresh, { forms: FORMS, first: { unique: "yes" } });
const squares = new Squares(byId("board"));
const moves = new MoveList(tab, squares, play);
const typist = new Typist(squares, byId("direction"), {
  edit: (cells) => tab.change({ ...withBoard(tab.state, boardWith(cells)), ...NO_COUNTDOWN }),
  refuse: (text) => (tab.error = text),
});
/** @type {BodyOf<"solve">} */
let position;
let checkedRules = ""; // The last that the service took.

const boardWith = (cells) => rowsWith(cells, tab.state.board.split("/")).join("/");

/** NaN unless it is one whole number. An empty field is 0. */
function scoreOf(text) {
  const plain = text.normalize("NFKC").replace(/[−–]/, "-").trim();
  return /^([-+]?\d{1,12})?$/.test(plain) ? Number(plain) : Number.NaN;
}

const scoresOf = ({ own_score, other_score }) => [own_score, other_score].map(scoreOf);

const countdownOf = ({ scoreless_turns, turns_left }) => ({
  scoreless_turns: Number(scoreless_turns) || undefined,
  turns_left: Number(turns_left) || undefined,
});

tab.onError = ({ message }) => squares.mark(squaresIn(message), "wrong");

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { state } = tab;
  for (const [name, id] of Object.entries(FIELDS)) setValue(id, state[name]);
  byId("scores").hidden = state.rank_by !== "win";
  byId("unique").checked = Boolean(state.unique);
  byId("unique").parentElement.hidden = state.rank_by === "win";
  byId("undo").ariaDisabled = !tab.model.canUndo; // One that is disabled would lose the focus.
  byId("redo").ariaDisabled = !tab.model.canRedo;
  byId("cgp-error").textContent = "";
  moves.clear();
  const notes = [note, ...(await drawPosition(ask))];
  const tell = (...more) => (tab.note = [...notes, ...more].filter(Boolean).join(" "));
  const request = requestFor(state);
  showCurl(request);
  if (!state.rack.trim()) {
    const advice = "Type a rack to see its best moves.";
    tell(advice);
    const described = await ask({ path: "board", body: position });
    return tell(...warningsOf(described), advice);
  }
  tell();
  const scores = scoresOf(state);
  if (state.rank_by === "win" && scores.some(Number.isNaN))
    throw new Error("A score must be one whole number, such as 155 or -8.");
  const meanwhile = state.rank_by === "win" && "Looking ahead…";
  if (meanwhile) await ask(pause(SETTLE_MILLISECONDS), meanwhile);
  const answer = await ask(request, meanwhile);
  const warnings = warningsOf(answer);
  const idle = state.rank_by === "win" && Number(state.scoreless_turns);
  if (idle) notes.push(`The last ${idle > 1 ? plural(idle, "turn") : "turn"} scored nothing.`);
  tell(...warnings, answer.moves.length ? methodOf(answer) : "There is no legal move.");
  moves.show(answer.moves, position, scores[0] - scores[1]);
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
  const { own, isDamaged } = await ask(ownRules(state, wordlist));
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
  byId("own-rules").hidden = !(own || isDamaged);
  if (isDamaged)
    throw new Error(
      "This link's rules are damaged. Ask for the link again, or go back to this game's own rules.",
    );
  const outside = countTiles(rows.map(tilesOf)) - countTiles(cells);
  const changed = new Set(Object.keys(own ?? {}).map((name) => RULES[name] ?? "rules"));
  return [
    outside
      ? `This board is too small for ${plural(outside, "tile")}. A larger game shows all.`
      : "",
    own ? `This position has its own ${listed([...changed].filter(Boolean)) || "rules"}.` : "",
  ];
}

/** A link may hold anything, so the service reads them before they are drawn. */
async function ownRules({ rules, ruleset }, wordlist) {
  try {
    const own = rules ? JSON.parse(rules) : null;
    if (rules && typeof own?.extends !== "string") return { isDamaged: true };
    if (own?.extends !== ruleset) return {};
    if (rules !== checkedRules) await call({ path: "board", body: { ruleset: own, wordlist } });
    checkedRules = rules;
    return { own };
  } catch (error) {
    if (error.mayPass || error.code === "unknown_wordlist" || error.code === "unauthorized")
      throw error;
    return { isDamaged: true };
  }
}

/** @returns {Question<"solve" | "analyze">} */
function requestFor(state) {
  const { rack, rank_by } = state;
  const unique = state.unique ? true : undefined;
  if (rank_by !== "win")
    return { path: "solve", body: { rack, ...position, rank_by, unique, limit: 10 } };
  return {
    path: "analyze",
    body: { rack, ...position, scores: scoresOf(state), ...countdownOf(state) },
  };
}

function methodOf({ method, proven }) {
  if (method === "endgame") return proven ? "The endgame is solved." : "The endgame is not proven.";
  return method ? "The chances are estimates." : "";
}

function play(turns) {
  tab.act(async (ask) => {
    const { state } = tab;
    const scores = scoresOf(state).map((score) => score || 0);
    const now = { position, rack: state.rack, scores, countdown: countdownOf(state) };
    const { rack, note, countdown, ...next } = await playTurns(ask, turns, now);
    const board = boardWith(next.position.board.map(tilesOf));
    const [own_score, other_score] = next.scores;
    const { scoreless_turns = "", turns_left = "" } = countdown;
    const standing = { own_score, other_score, scoreless_turns, turns_left };
    tab.change({ board, rack, doubts: "", ...standing }, { step: true, note });
  });
}

/**
 * What the CGP names holds, and the menus fill in the rest.
 * @param {Ask} ask
 */
async function loadCgp(ask) {
  const wordlist = listFor(await ask(fetchLists()), tab.state);
  const fallback = { wordlist, ruleset: tab.state.ruleset };
  const body = { cgp: byId("cgp").value, fallback, ...notationField() };
  const answer = await ask({ path: "board", body });
  const [own_score, other_score = 0] = answer.scores;
  const standing = { own_score, other_score, scoreless_turns: answer.scoreless_turns };
  // The others are about the board, and so come again with its moves.
  const warnings = answer.warnings.filter(({ code }) => CGP_WARNINGS.includes(code));
  const loaded = { ...stateOf(answer.position), wordlist: answer.wordlist, ...standing };
  tab.change(loaded, { step: true, note: warningsOf({ warnings }).join(" ") });
}

/** No menu overrides what a CGP names. */
const aboutTheCgp = (text) =>
  text
    .replace(/Pass (a )?(wordlist|ruleset)[^.]*\./, "Change that in the CGP, or delete it.")
    .replace(
      /^The cgp has (\d+ rows?), but the ruleset's/,
      "That is not a whole CGP: it has $1, and the game's",
    );

/** @param {Ask} ask */
async function loadPicture(ask, picture) {
  const lists = await ask(fetchLists());
  const wordlist = listFor(lists, tab.state);
  const query = { wordlist, ...notationField() };
  const answer = await ask({ path: "screenshot", query, picture }, "Reading the picture…");
  const loaded = { ...stateOf(answer.position), wordlist };
  squares.field.blur(); // So that the best move is shown.
  const other = answer.warnings.find(({ code }) => code === "other_language")?.detail ?? "";
  const note =
    `The picture was read as ${answer.ruleset}. ${aboutTheLanguage(other, lists)}`.trim();
  tab.change({ ...loaded, doubts: keepDoubts(answer.doubts, loaded) }, { step: true, note });
}

/** The menu may have no list in the picture's language. */
function aboutTheLanguage(text, lists) {
  const [, game] = text.match(/'(.*?)'/) ?? [];
  const list = playable(lists).find(({ rulesets }) => rulesets.includes(game));
  const advice = list
    ? `Choose ${list.name} under Word list, and open it again.`
    : "No word list here is in that language.";
  return text.replace("Pass a wordlist in that language.", advice);
}

/** @param {Answer<"screenshot">["position"]} position */
const stateOf = ({ board, rack, ruleset }) => ({
  board: board.join("/"),
  rack: rack ?? "",
  ruleset: ruleset.extends ?? ruleset,
  rules: ruleset.extends ? JSON.stringify(ruleset) : "",
  doubts: "",
  ...NO_STANDING,
});

for (const [name, id] of Object.entries(FIELDS)) {
  byId(id).oninput = ({ target }) =>
    tab.change({ [name]: target.value, ...(name === "rack" && NO_COUNTDOWN) }, { run: name });
}
byId("unique").oninput = ({ target }) => tab.change({ unique: target.checked ? "yes" : "" });

byId("ruleset").oninput = ({ target }) => tab.change({ ruleset: target.value }, { run: "game" });

byId("board-wordlist").oninput = ({ target: { value: wordlist } }) =>
  tab.look(async (ask) => {
    const ruleset = gameFor(await ask(fetchLists()), { ...tab.state, wordlist });
    tab.change({ wordlist, ruleset }, { run: "game" });
  });

offerNotation("board-notation", tab);
// A preview would hide what is being typed over, but Tab only passes through.
squares.root.addEventListener("click", () => moves.choose(null));
squares.field.addEventListener("keydown", ({ key }) => {
  if (/^(Arrow|Backspace|Delete|Enter| )/.test(key)) moves.choose(null);
});
byId("blank").onmousedown = (event) => event.preventDefault(); // The keyboard stays up.
byId("blank").onclick = () => typist.toggleBlank();
byId("undo").onclick = () => tab.undo();
byId("redo").onclick = () => tab.redo();
onClick("clear", () =>
  tab.change({ board: "", rules: "", doubts: "", ...NO_STANDING }, { step: true }),
);
onClick("own-rules", () => {
  byId("ruleset").focus(); // The button is about to go.
  tab.change({ rules: "" });
});
byId("cgp").oninput = () => (byId("cgp-error").textContent = "");
// A fault in a CGP is told beside it, and is none of the board that is on show.
onSubmit("cgp-form", () =>
  tab.act((ask) =>
    loadCgp(ask).catch((error) => {
      if (!error.code || error.mayPass) throw error;
      byId("cgp-error").textContent = inPlayersWords(aboutTheCgp(error.message));
      reveal(byId("cgp-error"));
    }),
  ),
);

onPicture(tab, (picture) => tab.act((ask) => loadPicture(ask, picture)));
tab.undoByKeys(squares.field);

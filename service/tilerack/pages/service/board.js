// The Board view: a position, its best moves, and playing one of them.

import { showCurl } from "./api.js";
import { byId, element, setValue, tilesOf } from "./dom.js";
import { Panel, warningsOf } from "./panel.js";
import { Squares } from "./squares.js";
import { readState, writeState } from "./state.js";

const EXAMPLE = {
  view: "board",
  ruleset: "classic",
  wordlist: "english",
  rank_by: "score",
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
const FIELDS = { rack: "rack", rank_by: "rank-by", ruleset: "ruleset", wordlist: "board-wordlist" };

const panel = new Panel("board-view");
let state, squares;

const rows = () => (state.board ? state.board.split("/") : []);
const tiles = () => rows().map(tilesOf);
const rulesetRequest = (name) => ({ path: `rulesets/${encodeURIComponent(name)}` });
const game = () => ({ ruleset: state.ruleset, wordlist: state.wordlist });

/** The page writes lower case only for blanks, so it spares the service from guessing. */
function position(board = rows()) {
  const hasBlanks = board.some((row) => row !== row.toUpperCase());
  return { ...(board.length && { board }), ...(hasBlanks && { lower_case: "blank" }), ...game() };
}

export function showBoard() {
  state = readState(EXAMPLE);
  solve();
}

function change(changes, options) {
  Object.assign(state, changes);
  writeState(state, options);
  solve(options?.note);
}

function solve(note) {
  for (const [name, id] of Object.entries(FIELDS)) setValue(id, state[name]);
  const body = { rack: state.rack, ...position(), rank_by: state.rank_by, limit: 10 };
  showCurl({ path: "solve", body });
  squares?.show(tiles());
  panel.run(
    async (ask) => {
      if (squares?.ruleset.name !== state.ruleset) {
        const ruleset = await ask(rulesetRequest(state.ruleset));
        const onChange = (typed) => change({ board: typed.join("/") });
        squares = new Squares({ ...ruleset, name: state.ruleset }, onChange);
        squares.show(tiles());
      }
      const answer = await ask({ path: "solve", body });
      const none = answer.moves.length ? [] : ["There is no legal move."];
      panel.note = [note ?? "", ...warningsOf(answer), ...none].join(" ").trim();
      listMoves(answer.moves);
    },
    () => listMoves([]),
  );
}

function listMoves(moves) {
  const previews = moves.map((move, rank) => {
    const points = "equity" in move ? `${move.score} (${move.equity.toFixed(1)})` : move.score;
    return element(
      "button",
      { className: "move", onclick: () => preview(rank), onfocus: () => preview(rank) },
      element("span", {}, move.notation),
      element("strong", {}, points),
      element("span", { className: "leave", title: "The leave" }, move.leave),
    );
  });
  const playButton = (move) =>
    element("button", { ariaLabel: `Play ${move.notation}`, onclick: () => play(move) }, "Play");

  function preview(chosen) {
    previews.forEach((button, rank) => (button.ariaPressed = rank === chosen));
    squares.show(tiles(), moves[chosen].tiles);
  }

  const hadFocus = byId("moves").contains(document.activeElement);
  byId("moves").replaceChildren(
    ...moves.map((move, rank) => element("li", {}, previews[rank], playButton(move))),
  );
  // A preview would get in the way of someone who is typing on the board.
  if (moves.length && !byId("board").contains(document.activeElement)) preview(0);
  if (hadFocus) previews[0]?.focus({ preventScroll: true });
}

/** Makes the move, and fills the rack from the bag. */
function play(move) {
  panel.run(async (ask) => {
    let board = rows();
    if (move.tiles) {
      const body = { ...position(), rack: state.rack, play: { tiles: move.tiles } };
      const { after, reason } = await ask({ path: "check", body });
      if (reason) throw new Error(reason.detail);
      board = after.board;
    }
    const turn = { seed: "page", racks: [move.leave], set_aside: move.exchanged };
    const { racks } = await ask({ path: "draw", body: { ...position(board), ...turn } });
    const note = `Played ${move.notation} for ${move.score}.`;
    change({ board: board.join("/"), rack: racks[0] }, { step: true, note });
  });
}

for (const name of ["rack", "rank_by", "wordlist"]) {
  byId(FIELDS[name]).oninput = ({ target }) => change({ [name]: target.value });
}

byId("ruleset").oninput = ({ target: { value: ruleset } }) =>
  panel.run(async (ask) => {
    const { layout } = await ask(rulesetRequest(ruleset));
    const fits = layout.length === rows().length && layout[0].length === tiles()[0].length;
    change({ ruleset, board: fits ? state.board : "" }, { step: true });
  });

byId("clear").onclick = () => change({ board: "" }, { step: true });

byId("cgp-form").onsubmit = (event) => {
  event.preventDefault();
  const cgp = byId("cgp").value;
  panel.run(async (ask) => {
    const answer = await ask({ path: "board", body: { cgp, ...game() } });
    const overridden = cgp.includes(";") ? ["The game and list chosen here override the CGP's."] : [];
    const note = [...overridden, ...warningsOf(answer)].join(" ");
    change({ board: answer.board.join("/"), rack: answer.rack ?? state.rack }, { step: true, note });
  });
};

// The Play tab: a whole game among people and bots, or a record that was opened, and its review.

import { byId, onClick, plural } from "../common/dom.js";
import { tilesOf } from "../common/text.js";
import { call, hideCurl, showCurl, warningsOf } from "./api.js";
import { Draft } from "./draft.js";
import { offerNewGame } from "./new-game.js";
import { cellsFor, squaresIn } from "./position.js";
import { drawRack, offerExchange, offerLetters } from "./rack.js";
import { openRecord, playableUpTo, saveRecord, secretSeed } from "./records.js";
import { showReview } from "./review.js";
import { drawTally, drawTurns, tellOutcome, tellTurn } from "./scoresheet.js";
import { levelsOf, MOVES, peopleIn } from "./seats.js";
import { fetchRuleset } from "./served.js";
import { Squares } from "./squares.js";
import { Tab } from "./tab.js";
import { Typist } from "./typist.js";
import { nameMove } from "./wording.js";

// Three games may be kept, as JSON. An opened `record` lies over the player's own `game`, and a
// `retry` of one position lies over both, so that neither loses the one beneath.
const NO_REVIEW = { turn: "", side: "best", player: "" };
const NO_RETRY = { retry: "", trier: "", draft: "[]" };
const NO_RECORD = { record: "", caveat: "", playing_on: "", ...NO_RETRY, ...NO_REVIEW };
const START = { game: "", accepted: "", ...NO_RECORD };
const FIRST_PLAYERS = ["You", "Bot 4"];

export const tab = new Tab("play", START, refresh, { isPrivate: true });
const squares = new Squares(byId("play-board"));
const typist = new Typist(squares, byId("play-direction"), {
  edit: (cells) => tab.change({ draft: JSON.stringify(draft.tilesIn(cells)) }),
  refuse: (text) => (tab.error = text),
  isFixed: (row, col) => draft.isFixed(row, col),
  vet: (tile, cells) => draft.vet(tile, cells),
  submit: () => playDraft(),
  takesBackOnTap: true,
});
/**
 * The service's answer on the game that is shown, and what it is `of`.
 * @type {Partial<Answer<"game">> & { of: string, lastTiles?: Schemas["Tile"][] }}
 */
let table = { of: "" };
let [draft, rules, levels] = [null, null, []];
let scene = ""; // Which game is shown, and whether in review.
let revealed = ""; // The game in which the player on turn has asked to see their tiles.
let thinking = { of: "", answer: null }; // So that typing meanwhile does not ask the bot again.

const layer = () => ["retry", "record", "game"].find((name) => tab.state[name]) ?? "game";
const shown = () => tab.state[layer()];
const isShared = () => peopleIn(levels).length > 1;
const isPersonsTurn = () => table.of === shown() && !levels[table.to_move];
const mayMove = () => isPersonsTurn() && !table.over && seatInView() !== undefined;
const lastTurn = () => table.game.turns.at(-1);
const mayChallenge = () => table.game.challenge_rule !== "void" && lastTurn()?.type === "play";

/** Whose rack is on show. A person who is alone sees theirs while the bots think. */
function seatInView() {
  if (!isShared()) return peopleIn(levels)[0];
  return isPersonsTurn() && revealed === table.of ? table.to_move : undefined;
}

/** @type {(game: any, more?: BodyOf<"game">) => Question<"game">} */
const gameRequest = (game, more) => ({ path: "game", body: { game, ...more } });
const turnRequest = (action) => gameRequest(table.game, { action, lower_case: "blank" });

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { record, retry, trier, playing_on, accepted } = tab.state;
  byId("close-record").hidden = layer() !== "record";
  byId("close-retry").hidden = !retry;
  byId("save-record").disabled = !shown();
  if (!shown()) return startGame(ask, { players: FIRST_PLAYERS });
  if (table.of !== shown())
    table = { ...(await ask(gameRequest(JSON.parse(shown())))), of: shown() };
  const { ruleset } = table.game;
  rules = {
    ...(await ask(fetchRuleset(ruleset.extends ?? ruleset))),
    ...(ruleset.extends && ruleset),
  };
  levels = levelsOf(table.game, trier);
  const isRecord = layer() === "record" && !playing_on;
  // A person's last play may still be challenged, and a review would give the answer away.
  const mayBeChallenged = table.over && mayChallenge() && !levels[lastTurn().player];
  const isPending = mayBeChallenged && !isRecord && accepted !== String(table.of.length);
  const isReview = isRecord || (table.over && !isPending);
  const laid = drawTable(isReview, isPending);
  // The button that changed the scene is at the foot of the page, and the new one is at its top.
  const now = `${layer()} ${isReview} ${isReview && table.of}`;
  if (scene !== now && tab.section.getBoundingClientRect().top < 0) tab.section.scrollIntoView();
  scene = now;
  byId("caveat").textContent = record && !retry ? tab.state.caveat : "";
  byId("play-on").hidden = !isRecord || table.over;
  byId("take-back").disabled = isRecord || lastOwnTurn() < 0;
  if (isReview) return showReview(ask, tab, table, squares, rules);
  if (levels[table.to_move]) return botsTurn(ask, note);
  if (isShared()) hideCurl("The request is hidden during this game, since it tells the racks.");
  else showCurl(turnRequest({ play: laid.length ? { tiles: laid } : "pass" }));
  if (laid.length && !note) await scoreDraft(ask, laid);
}

/** The leftover tiles and their worth stay hidden while a challenge may bring them back. */
function beforeTheEnding() {
  const scores = table.scores.map((score, seat) => score - table.ending.adjustments[seat]);
  return { ...table, scores, over: false, ending: undefined };
}

/** Gives the tiles that are laid. */
function drawTable(isReview, isPending) {
  const seat = isReview || isPending ? undefined : seatInView();
  const isNew = squares.setRuleset(rules);
  draft = new Draft(cellsFor(table.board, rules), table.racks[seat] ?? "", squares.letters);
  const isFree = ({ row, col }) => !draft.isFixed(row, col);
  const laid = seat === undefined ? [] : JSON.parse(tab.state.draft).filter(isFree);
  squares.show(draft.cellsWith(laid), { new: laid });
  squares.mark(table.lastTiles ?? [], "last");
  squares.field.disabled = seat === undefined;
  typist.follow(isNew);
  const told = isPending ? beforeTheEnding() : table;
  drawTally(told);
  drawTurns(told, isShared() ? undefined : seat);
  drawRack(draft.left(laid), squares.letters, layFromRack);
  tab.section.classList.toggle("in-review", isReview);
  byId("review").hidden = !isReview;
  byId("outcome").textContent = isReview ? tellOutcome(table) : "";
  byId("turn-controls").hidden = byId("play-help").hidden = seat === undefined;
  const isWaiting = !isReview && isPersonsTurn() && seat === undefined;
  const mover = table.game.players[table.to_move];
  byId("handover").hidden = !isWaiting;
  byId("reveal").textContent = isPending
    ? `${mover}: accept the last play`
    : `${mover}: show my tiles`;
  // One Tab short of the button, so that a second Enter does not show the next player's tiles.
  if (isWaiting && document.activeElement.matches("body, #play-board input"))
    byId("handover").focus({ preventScroll: true });
  byId("challenge").hidden = isReview || !isPersonsTurn() || !mayChallenge();
  for (const id of ["submit", "pass", "hint"]) byId(id).ariaDisabled = !mayMove();
  byId("exchange").ariaDisabled = !mayMove() || Boolean(whyNoExchange());
  return laid;
}

/** Under a challenge rule it does not tell whether the words are good. @param {Ask} ask */
async function scoreDraft(ask, tiles) {
  const { board, game } = table;
  const position = { board, wordlist: game.wordlist, ruleset: game.ruleset };
  const { legal, move, reason } = await ask({
    path: "check",
    body: { ...position, play: { tiles }, lower_case: "blank" },
  });
  const mayStand = legal || (move && game.challenge_rule !== "void");
  tab.note = mayStand ? `${move.notation} for ${move.score}.` : reason.detail;
}

/** @param {Ask} ask */
async function startGame(ask, fields) {
  const body = { ...fields, seed: secretSeed() };
  const answer = await ask({ path: "game", body }, "Dealing…");
  table = { ...answer, of: JSON.stringify(answer.game) };
  tab.change({ ...START, game: table.of }, { note: warningsOf(answer).join(" ") });
}

/** @param {Ask} ask */
async function botsTurn(ask, note) {
  const action = { bot: levels[table.to_move] };
  if (thinking.of !== table.of) {
    thinking = { of: table.of, answer: call(turnRequest(action)) };
    thinking.answer.catch(() => (thinking = { of: "", answer: null }));
  }
  const answer = await ask(thinking.answer, `${table.game.players[table.to_move]} is thinking…`);
  thinking = { of: "", answer: null };
  if (!answer.legal && table.over) return accept(); // It has not challenged the last play.
  keep(answer, peopleIn(levels).length ? note : "", tab.state.draft);
}

/** Takes the game after an action, and tells what happened in it. */
function keep(answer, before, laid = "[]") {
  if (!answer.legal) throw new Error(answer.reason.detail);
  const viewer = isShared() ? undefined : seatInView();
  const turns = answer.game.turns.slice(table.game.turns.length);
  const phonies = answer.last?.invalid_words ?? [];
  const told = turns.map((turn) => tellTurn(turn, answer.game, viewer));
  if (phonies.length) told.push(`The word list does not have ${phonies.join(" or ")}.`);
  table = { ...answer, of: JSON.stringify(answer.game), lastTiles: answer.last?.tiles };
  const isDraftKept = turns.every(({ player }) => levels[player]);
  const changes = { [layer()]: table.of, draft: isDraftKept ? laid : "[]", accepted: "" };
  tab.change(changes, { note: [before, ...told].join(" ").trim() });
}

const accept = () => tab.change({ accepted: table.of.length });
const takeTurn = (action) => tab.act(async (ask) => keep(await ask(turnRequest(action)), ""));

function playDraft() {
  if (!mayMove()) return;
  const tiles = draft.tilesIn(squares.cells);
  if (tiles.length) takeTurn({ play: { tiles } });
  else tab.error = "Choose a square, and type a word or touch your tiles.";
}

function layFromRack(tile) {
  if (tile !== "?") return typist.type(tile, { isNew: true });
  offerLetters(squares.letters, (letter) => typist.type(letter, { isNew: true, isBlank: true }));
}

/** @param {Ask} ask */
async function showHint(ask) {
  const { board, racks, to_move, bag, game } = table;
  const position = { board, rack: racks[to_move], wordlist: game.wordlist, ruleset: game.ruleset };
  /** @type {BodyOf<"solve">} */
  const body = { ...position, bag, lower_case: "blank", offensive: false, limit: 1 };
  const byScore = () => ask({ path: "solve", body });
  const [move] = (await ask({ path: "solve", body: { ...body, rank_by: "equity" } }).catch(byScore))
    .moves;
  const advice = move?.tiles
    ? `${move.notation} for ${move.score}`
    : nameMove(move?.notation ?? "-");
  tab.change({ draft: JSON.stringify(move?.tiles ?? []) }, { note: `Hint: ${advice}.` });
}

function whyNoExchange() {
  const needed = Math.max(rules.exchange_min, 1);
  if (table.bag < needed) return `An exchange needs ${plural(needed, "tile")} in the bag.`;
  const isOwn = ({ player, type }) => player === table.to_move && type === "exchange";
  const isSpent = table.game.turns.filter(isOwn).length >= (rules.max_exchanges ?? Infinity);
  return isSpent ? "You have had all the exchanges that this game allows." : "";
}

const lastOwnTurn = () =>
  table.game.turns.findLastIndex(
    ({ player, type, recorded }) => !levels[player] && MOVES.includes(type) && !recorded,
  );

tab.onError = ({ message }) => squares.mark(squaresIn(message), "wrong");
// No button takes the focus, so that Enter plays and a phone's keyboard does not come and go.
byId("turn-controls").onmousedown = (event) => {
  event.preventDefault();
  if (document.activeElement !== squares.field)
    /** @type {HTMLElement} */ (document.activeElement).blur();
};
addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (!tab.isOpen || ctrlKey || metaKey) return;
  const isAdrift = target === document.body;
  if (key === "Enter" && isAdrift) playDraft();
  // The cursor is on show, so a letter should go there.
  const isOnButton = /** @type {Element} */ (target).matches("a, button:not(dialog *)");
  if (/^\p{L}$/u.test(key) && (isAdrift || isOnButton)) squares.focus();
});
byId("pass-form").onsubmit = () => takeTurn({ play: "pass" });
onClick("submit", playDraft);
onClick("recall", () => tab.change({ draft: "[]" }));
onClick("pass", () => mayMove() && byId("pass-dialog").showModal());
onClick("hint", () => mayMove() && tab.act(showHint));
onClick("challenge", () => takeTurn({ challenge: true }));
const mayDropRecord = () =>
  !tab.state.playing_on || confirm("Leave this game? Its new turns are lost unless you save it.");
onClick("close-record", () => mayDropRecord() && tab.change(NO_RECORD));
onClick("close-retry", () => tab.change(NO_RETRY));
onClick("save-record", () => tab.insist((ask) => saveRecord(ask, table.game)));
onClick("open-record", () => byId("record-file").click());

onClick("reveal", () => {
  if (table.over) return accept();
  revealed = table.of;
  tab.show();
});

onClick("exchange", () => {
  if (!mayMove()) return;
  const exchange = (tiles) => takeTurn({ play: `-${tiles.join(" ")}` });
  if (whyNoExchange()) tab.error = whyNoExchange();
  else offerExchange(tilesOf(table.racks[table.to_move]), table.bag, exchange);
});

onClick("take-back", () => {
  const undone = JSON.stringify({ ...table.game, turns: table.game.turns.slice(0, lastOwnTurn()) });
  const note = `${isShared() ? "The last turn that a person took" : "Your last turn"} was undone.`;
  tab.change({ [layer()]: undone, draft: "[]", ...NO_REVIEW }, { note });
});

onClick("play-on", () =>
  tab.act(async (ask) => {
    const game = await playableUpTo(ask, table.game, table.game.turns.length);
    tab.change({ record: JSON.stringify(game), playing_on: "yes", ...NO_REVIEW });
  }),
);

onClick("new-game", () => {
  const start = (fields) => tab.insist((ask) => startGame(ask, fields));
  const last = { players: FIRST_PLAYERS, ...JSON.parse(tab.state.game || "{}") };
  tab.look((ask) => offerNewGame(ask, last, start));
});

byId("record-file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = ""; // So that the same file can be opened again.
  if (!mayDropRecord()) return;
  tab.insist(async (ask) => {
    const { game, caveat } = await openRecord(ask, file);
    tab.change({ ...NO_RECORD, record: JSON.stringify(game), caveat });
  });
};

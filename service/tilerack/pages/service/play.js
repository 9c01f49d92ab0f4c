// The Play tab: a whole game among people and bots, or a record that was opened, and its review.

import { byId, onClick } from "../common/dom.js";
import { tilesOf } from "../common/text.js";
import { call, hideCurl, showCurl, warningsOf } from "./api.js";
import { Draft } from "./draft.js";
import { offerAgain, offerNewGame } from "./new-game.js";
import { notationField, offerNotation } from "./notation.js";
import { cellsFor, squaresIn } from "./position.js";
import { drawRack, hideRack, offerExchange, offerLetters } from "./rack.js";
import { openRecord, playableFrom, saveRecord, secretSeed } from "./records.js";
import { clearReview, returnToTurn, showReview } from "./review.js";
import { drawTally, drawTurns, tellAction, tellOutcome } from "./scoresheet.js";
import { levelsOf, peopleIn, takenOver } from "./seats.js";
import { fetchRuleset } from "./served.js";
import { Squares } from "./squares.js";
import { Tab } from "./tab.js";
import { Typist } from "./typist.js";
import { inSentence, nameMove, whose } from "./wording.js";

// Three games may be kept, as JSON. An opened `record` lies over the player's own `game`, and a
// `retry` of one position lies over both, so that neither loses the one beneath. Each has its own
// mark for when its last play has been accepted.
const NO_REVIEW = { turn: "", side: "best", player: "" };
const NO_RETRY = { retry: "", retry_accepted: "", retry_from: "", left_review: "{}", draft: "[]" };
const NO_RECORD = { record: "", record_accepted: "", caveat: "", playing_on: "", ...NO_RETRY };
const START = { game: "", game_accepted: "", ...NO_RECORD, ...NO_REVIEW };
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
 * The service's answer on the game that is shown, what it is `of`, and in which `notation`.
 * @type {Partial<Answer<"game">> & { of: string, notation?: string }}
 */
let table = { of: "" };
let [draft, rules, levels] = [null, null, []];
let scene = ""; // Which game is shown, and whether in review.
let isRevealed = false; // The player on turn has asked to see their tiles.
let thinking = null; // A bot's answer to come, so that typing meanwhile does not ask it again.

const layer = () => ["retry", "record", "game"].find((name) => tab.state[name]) ?? "game";
const shown = () => tab.state[layer()];
const isShared = () => peopleIn(levels).length > 1;
const isPersonsTurn = () => table.of === shown() && !levels[table.to_move];
const mayMove = () => isPersonsTurn() && !table.over && seatInView() !== undefined;
const peopleLeft = () => peopleIn(levels).filter((seat) => !table.out.includes(seat));

/** Whose rack is on show. A person who is alone sees theirs while the bots think. */
function seatInView() {
  if (!isShared()) return peopleLeft()[0];
  return isPersonsTurn() && isRevealed ? table.to_move : undefined;
}

/** Who may know which tiles they exchanged. On a shared screen, nobody may. */
const viewer = () => (isShared() ? undefined : peopleIn(levels)[0]);

/** @type {(body: BodyOf<"game">) => Question<"game">} */
const gameRequest = (body) => ({
  path: "game",
  body: { ...body, ...notationField(), with_views: true },
});
const turnRequest = (action) => gameRequest({ game: table.game, action, lower_case: "blank" });

function setTable(answer, of = JSON.stringify(answer.game)) {
  table = { ...answer, of, ...notationField() };
  [isRevealed, thinking] = [false, null];
}

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { record, retry, playing_on } = tab.state;
  const focused = document.activeElement;
  byId("close-record").hidden = layer() !== "record";
  byId("close-retry").hidden = !retry;
  byId("save-record").disabled = !shown();
  if (!shown()) return startGame(ask, { players: FIRST_PLAYERS });
  if (table.of !== shown() || table.notation !== notationField().notation) {
    if (isShared()) hideRack(); // The answer may be slow to come.
    isRevealed = false;
    setTable(await ask(gameRequest({ game: JSON.parse(shown()) })), shown());
  }
  const { ruleset, turns, players } = table.game;
  rules = {
    ...(await ask(fetchRuleset(ruleset.extends ?? ruleset))),
    ...(ruleset.extends && ruleset),
  };
  levels = levelsOf(table.game);
  const isRecord = layer() === "record" && !playing_on;
  // A person's last play may still be challenged, and a review would give the answer away.
  const mayBeChallenged = table.over && table.can_challenge && !levels[turns.at(-1).player];
  const isPending = mayBeChallenged && !isRecord && !tab.state[`${layer()}_accepted`];
  const isReview = isRecord || (table.over && !isPending);
  const laid = drawTable(isReview, isPending);
  // The button that changed the scene is at the foot of the page, and the new one is at its top.
  const now = `${layer()} ${isReview} ${isReview && table.of}`;
  if (scene !== now && tab.section.getBoundingClientRect().top < 0) tab.section.scrollIntoView();
  scene = now;
  byId("caveat").textContent = record && !retry ? tab.state.caveat : "";
  byId("play-on").hidden = !isRecord || table.over;
  const step = lastStep();
  Object.assign(byId("take-back"), {
    textContent: `Undo ${!isShared() ? "my" : step ? whose(players[step.seat]) : "a"} ${step?.kind ?? "turn"}`,
    disabled: !step,
    hidden: isRecord,
  });
  keepFocus(focused);
  if (isReview) return showReview(ask, tab, table, squares, rules, tryAgain);
  clearReview();
  if (isShared()) hideCurl("The request is hidden during this game, since it tells the racks.");
  if (levels[table.to_move]) return botsTurn(ask, note);
  if (!isShared()) showCurl(turnRequest({ play: laid.length ? { tiles: laid } : "pass" }));
  if (laid.length && !note) await scoreDraft(ask, laid);
}

/** A control that has gone or been disabled hands the focus to what comes next. */
function keepFocus(focused) {
  const isLost = tab.section.contains(focused) && (focused.disabled || !focused.checkVisibility());
  const options = { preventScroll: true };
  // One Tab short of the button, so that a second Enter does not show the next player's tiles.
  if (!byId("handover").hidden) {
    if (isLost || document.activeElement === document.body) byId("handover").focus(options);
  } else if (isLost && !byId("review").hidden) byId("outcome").focus(options);
  // On a phone, the board would bring up a keyboard over the tiles.
  else if (isLost && matchMedia("(pointer: coarse)").matches) byId("turn-controls").focus(options);
  else if (isLost) squares.focus();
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
  squares.mark(table.last?.tiles ?? [], "last");
  squares.field.disabled = seat === undefined;
  typist.follow(isNew);
  const told = isPending ? beforeTheEnding() : table;
  drawTally(told);
  drawTurns(told, viewer(), isReview);
  if (seat === undefined) hideRack();
  else drawRack(draft.left(laid), squares.letters, layFromRack);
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
  byId("challenge").hidden = isReview || !isPersonsTurn() || !table.can_challenge;
  for (const id of ["submit", "pass", "hint"]) byId(id).ariaDisabled = !mayMove();
  byId("exchange").ariaDisabled = !mayMove() || !table.can_exchange;
  return laid;
}

function position() {
  const { wordlist, ruleset } = table.game;
  const lower_case = /** @type {const} */ ("blank");
  return { board: table.board, wordlist, ruleset, lower_case, ...notationField() };
}

/** Under a challenge rule it does not tell whether the words are good. @param {Ask} ask */
async function scoreDraft(ask, tiles) {
  const body = { ...position(), play: { tiles } };
  const { legal, move, reason } = await ask({ path: "check", body });
  const mayStand = legal || (move && table.game.challenge_rule !== "void");
  tab.note = mayStand ? `${move.notation} for ${move.score}.` : reason.detail;
}

/** @param {Ask} ask */
async function startGame(ask, fields) {
  const answer = await ask(gameRequest({ ...fields, seed: secretSeed() }), "Dealing…");
  setTable(answer);
  tab.change({ ...START, game: table.of }, { note: warningsOf(answer).join(" ") });
}

/** @param {Ask} ask */
async function botsTurn(ask, note) {
  const { game, to_move, over } = table;
  if (!thinking) {
    thinking = call(turnRequest({ bot: levels[to_move] }));
    thinking.catch(() => (thinking = null));
  }
  const answer = await ask(thinking, `${game.players[to_move]} is thinking…`);
  if (!answer.legal && over) return accept(note); // It has not challenged the last play.
  // Bots that are left alone play to the end, and only why they are alone is worth keeping.
  keep(answer, peopleLeft().length ? note : note.match(/.* out of the game\./)?.[0]);
}

/** Takes the game after an action, and tells what happened in it. */
function keep(answer, earlier = "") {
  if (!answer.legal) throw new Error(answer.reason.detail);
  const note = `${earlier} ${tellAction(table, answer, viewer())}`.trim();
  const isStillOnTurn = answer.last.type === "challenge" && answer.to_move === table.to_move;
  const isDraftKept = isStillOnTurn || (levels[table.to_move] && !isShared());
  const wasRevealed = isRevealed;
  setTable(answer);
  isRevealed = wasRevealed && isStillOnTurn;
  tab.change({ ...storing(table.of), ...(isDraftKept && { draft: tab.state.draft }) }, { note });
}

const storing = (game) => ({ [layer()]: game, [`${layer()}_accepted`]: "", draft: "[]" });
const accept = (note = "") => tab.change({ [`${layer()}_accepted`]: "yes" }, { note });
const takeTurn = (action) => tab.act(async (ask) => keep(await ask(turnRequest(action))));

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
  const { racks, to_move, bag, can_exchange } = table;
  const body = { ...position(), rack: racks[to_move], bag, offensive: false, limit: 1 };
  const best = async (rank_by) =>
    (await ask({ path: "solve", body: { ...body, rank_by } })).moves[0];
  let move = await best("equity").catch(() => best("score"));
  if (!can_exchange && move?.exchanged) move = await best("score");
  const advice = move?.tiles?.length
    ? `${move.notation} for ${move.score}`
    : nameMove(move?.notation ?? "-");
  tab.change({ draft: JSON.stringify(move?.tiles ?? []) }, { note: `Hint: ${advice}.` });
}

/** The last move or challenge of a person's, if there is one to undo. */
function lastStep() {
  const from = Math.max(...peopleIn(levels).map((seat) => table.undo_to[seat] ?? -1));
  if (from < Number(tab.state.retry_from)) return null;
  const isChallenge = ["withdrawal", "challenge", "lost_turn"].includes(
    table.game.turns[from].type,
  );
  return { from, seat: table.undo_to.indexOf(from), kind: isChallenge ? "challenge" : "turn" };
}

function undo() {
  const { game } = table;
  const step = table.of === shown() && lastStep();
  if (!step) return;
  const undone = JSON.stringify({ ...game, turns: game.turns.slice(0, step.from) });
  const note = `${whose(isShared() ? game.players[step.seat] : "You")} ${step.kind} was undone.`;
  tab.change({ ...storing(undone), ...NO_REVIEW }, { note });
}

/** @param {Schemas["ReviewedTurn"]} reviewed */
function tryAgain({ turn, player }) {
  if (!mayLeaveRetry()) return;
  tab.act(async (ask) => {
    const { game, dealt } = await playableFrom(ask, table.game, turn);
    const tiles = `${inSentence(whose(game.players[player]))} tiles`;
    const note = `Try this turn again, with ${tiles}. The game goes on against bots. ${dealt}`;
    const retry = JSON.stringify(takenOver(game, player));
    // A retry has a review of its own, so the place in the one beneath is put by.
    const place = JSON.stringify(tab.state, Object.keys(NO_REVIEW));
    const left_review = tab.state.retry ? tab.state.left_review : place;
    const retry_from = game.turns.length;
    tab.change({ ...NO_RETRY, ...NO_REVIEW, retry, retry_from, left_review }, { note });
  });
}

const askToLeave = () => confirm("Leave this game? Its new turns are lost unless you save it.");

/** One try, with the bots' replies, is not worth a question. */
function isLongRetry() {
  if (!tab.state.retry) return false;
  const { turns, players } = JSON.parse(tab.state.retry);
  return turns.length > Number(tab.state.retry_from) + players.length;
}

const mayLeaveRetry = () => !isLongRetry() || askToLeave();
const mayLeaveRecord = () => !(tab.state.playing_on || isLongRetry()) || askToLeave();

tab.onError = ({ message }) => squares.mark(squaresIn(message), "wrong");
// No button takes the focus, so that Enter plays and a phone's keyboard does not come and go.
byId("turn-controls").onmousedown = (event) => {
  event.preventDefault();
  if (document.activeElement !== squares.field)
    /** @type {HTMLElement} */ (document.activeElement).blur();
};
addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (!tab.isOpen || ctrlKey || metaKey) return;
  const isAdrift = target === document.body || target === byId("turn-controls");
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
onClick("close-record", () => mayLeaveRecord() && tab.change({ ...NO_RECORD, ...NO_REVIEW }));
onClick("close-retry", () => {
  if (!mayLeaveRetry()) return;
  returnToTurn();
  tab.change({ ...NO_RETRY, ...JSON.parse(tab.state.left_review) });
});
onClick("save-record", () => tab.insist((ask) => saveRecord(ask, JSON.parse(shown()))));
onClick("open-record", () => byId("record-file").click());
onClick("take-back", undo);
offerNotation("play-notation", tab);
// The second click of a double one may land on a dialog that the first has opened.
tab.section.addEventListener("click", (event) => {
  const isInDialog = /** @type {Element} */ (event.target).matches("dialog button");
  if (event.detail > 1 && isInDialog) event.preventDefault();
});

onClick("reveal", () => {
  if (!isPersonsTurn()) return;
  if (table.over) return accept();
  isRevealed = true;
  tab.show();
});

onClick("exchange", () => {
  if (!mayMove()) return;
  const rack = tilesOf(table.racks[table.to_move]);
  const exchange = (tiles) => takeTurn({ play: `-${tiles.join(" ")}` });
  if (table.can_exchange) offerExchange(rack, table.bag, exchange);
  else exchange(rack.slice(0, 1)); // The refusal says why not.
});

onClick("play-on", () =>
  tab.act(async (ask) => {
    const { game, dealt } = await playableFrom(ask, table.game, table.game.turns.length);
    tab.change({ record: JSON.stringify(game), playing_on: "yes", ...NO_REVIEW }, { note: dealt });
  }),
);

onClick("new-game", () => {
  const deal = (ask, fields) =>
    startGame(ask, fields).catch((error) => {
      if (error.code && !error.mayPass) offerAgain(error.message);
      throw error;
    });
  const start = (fields) => void (mayLeaveRecord() && tab.insist((ask) => deal(ask, fields)));
  const last = { players: FIRST_PLAYERS, ...JSON.parse(tab.state.game || "{}") };
  byId("game-loss").textContent =
    layer() === "game"
      ? "It replaces the game that you have now."
      : "It replaces both the game on the screen and your own, which you left for it.";
  tab.insist((ask) => offerNewGame(ask, last, start)); // A bot may move meanwhile.
});

byId("record-file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = ""; // So that the same file can be opened again.
  if (!file) return;
  tab.insist(async (ask) => {
    const { game, caveat } = await openRecord(ask, file);
    const record = JSON.stringify(game);
    if (mayLeaveRecord()) tab.change({ ...NO_RECORD, ...NO_REVIEW, record, caveat });
  });
};

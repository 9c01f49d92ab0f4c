// A game's review: each turn's verdict, and at any turn the move that was played and the better one.

import { byId, element, onClick, plural, reveal } from "../common/dom.js";
import { showCurl } from "./api.js";
import { drawGraph } from "./graph.js";
import { notationField } from "./notation.js";
import { cellsFor } from "./position.js";
import { rove } from "./roving.js";
import { allTurns, drawTally } from "./scoresheet.js";
import { nameMove, percent, tellMove, whose } from "./wording.js";

const EFFORTS = [20, 5, 0]; // The first that the game and the work budget allow.
const VERDICTS = {
  best: "the best move",
  good: "a good move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};
// A verdict goes by the chance of winning, which a lopsided game hardly moves. Points still teach.
const [SOME_POINTS, MANY_POINTS] = [6, 15];
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {Partial<Answer<"review">> & { of: string, request?: object }} */
let kept = { of: "" };

let chosenBy = ""; // "list" or "button", until the turn that was chosen is in view.

/** The next review that is drawn brings its chosen turn into view. */
export function returnToTurn() {
  chosenBy = "button";
}

const hasBetter = ({ verdict, played, best }) =>
  ![null, "best"].includes(verdict) && best.notation !== played.notation;

const isCostly = ({ verdict, loss }) => verdict === "good" && loss >= MANY_POINTS;

/** A review tells racks, so none of it may stay behind while a game goes on. */
export function clearReview() {
  byId("reviewed-turn").hidden = true;
  for (const id of ["summary", "graph", "verdict", "reasons", "show-played", "show-best"])
    byId(id).replaceChildren();
  byId("verdicts").tBodies[0].replaceChildren();
}

/**
 * @param {Ask} ask
 * @param {import("./tab.js").Tab} tab
 * @param {(reviewed: Schemas["ReviewedTurn"]) => void} retry
 */
export async function showReview(ask, tab, table, squares, ruleset, retry) {
  const { game } = table;
  const of = `${table.notation} ${table.of}`;
  if (kept.of !== of) {
    clearReview();
    kept = { ...(await fetchReview(ask, game)), of };
    // The service judges the best exchange of a size, where a record tells only the size.
    const taken = allTurns(table);
    for (const { turn, played } of kept.turns)
      if (/^-\d/.test(taken[turn].notation)) played.notation = taken[turn].notation;
  }
  const { request, turns, players } = kept;
  const chosen = turns.find(({ turn }) => String(turn) === tab.state.turn);
  const choose = (each, by = "list") => {
    chosenBy = by;
    tab.change({ turn: each === chosen ? "" : each.turn, side: "best" });
  };
  const listed = turns.filter(({ player }) => ["", String(player)].includes(tab.state.player));
  showCurl(request);
  const costly = (seat) => turns.filter((each) => each.player === seat && isCostly(each)).length;
  const summary = (each, seat) => element("li", {}, sumUp(each, costly(seat)));
  byId("summary").replaceChildren(...players.map(summary));
  const withChances = turns.filter(({ played }) => "win" in played);
  drawGraph(withChances, game.players[0], chosen, choose);
  drawControls(tab, game, listed, chosen, choose);
  drawList(listed, game, chosen, choose);
  byId("reviewed-turn").hidden = !chosen;
  if (!chosen) return;
  onClick("retry", () => retry(chosen));
  tellTurn(tab, game, chosen);
  bringIntoView();
  await drawTurn(ask, game, chosen, tab.state.side, squares, ruleset);
}

/** @param {Ask} ask */
async function fetchReview(ask, game) {
  for (const effort of EFFORTS) {
    /** @type {Question<"review">} */
    const request = { path: "review", body: { game, effort, ...notationField() } };
    try {
      return { ...(await ask(request, "Reviewing…")), request };
    } catch (error) {
      if (!effort || !["over_budget", "not_two_players"].includes(error.code)) throw error;
    }
  }
}

function sumUp({ name, verdicts, missed_bingos, unjudged }, costly) {
  const { blunder, mistake, inaccuracy } = verdicts;
  if (!Object.values(verdicts).some(Boolean))
    return unjudged
      ? `${whose(name)} racks are not in the record, so there is nothing to judge.`
      : `${name} made no move.`;
  const slips = `${inaccuracy} ${inaccuracy === 1 ? "inaccuracy" : "inaccuracies"}`;
  const counts = `${plural(blunder, "blunder")}, ${plural(mistake, "mistake")} and ${slips}`;
  const bingos = missed_bingos ? `, and missed ${plural(missed_bingos, "bingo")}` : "";
  const left = unjudged ? ` That leaves out ${plural(unjudged, "turn")} with an unknown rack.` : "";
  const points = ` ${plural(costly, "other turn")} gave up ${MANY_POINTS} points or more.`;
  return `${name} made ${counts}${bingos}.${costly ? points : ""}${left}`;
}

function drawControls(tab, { players }, listed, chosen, choose) {
  const menu = byId("review-player");
  const names = [["", "Everyone"], ...players.entries()];
  menu.replaceChildren(...names.map(([value, name]) => element("option", { value }, name)));
  menu.value = tab.state.player;
  menu.oninput = () => tab.change({ player: menu.value });
  const mistakes = listed.filter(
    (each) => ["mistake", "blunder"].includes(each.verdict) || isCostly(each),
  );
  const targets = {
    "mistake-back": mistakes.findLast(({ turn }) => turn < (chosen?.turn ?? 0)),
    "mistake-on": mistakes.find(({ turn }) => turn > (chosen?.turn ?? -1)),
  };
  for (const [id, target] of Object.entries(targets)) {
    byId(id).ariaDisabled = !target;
    byId(id).onclick = () => target && choose(target, "button");
  }
}

function drawList(listed, game, chosen, choose) {
  const list = byId("verdicts");
  const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement);
  list.tBodies[0].replaceChildren(
    ...listed.map((each) => row(each, game, each === chosen, choose)),
  );
  const pressed = list.querySelector("[aria-pressed=true]");
  const current = pressed ?? list.querySelectorAll("button")[focused];
  rove(list, current);
  if (focused >= 0) current?.focus({ preventScroll: true });
  // Only the list scrolls. Bringing the row into view would move the page too.
  const [box, top] = [list.parentElement, pressed?.closest("tr").offsetTop];
  if (pressed && Math.abs(top - box.scrollTop - box.clientHeight / 2) > 0.4 * box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

function row(reviewed, { players }, ariaPressed, choose) {
  const { player, played, best, verdict, withdrawn } = reviewed;
  const remarks = [withdrawn && "taken back", !verdict && "rack unknown"].filter(Boolean);
  const name = [nameMove(played.notation), MARKS[verdict] ?? ""].join(" ").trim();
  const button = element("button", { ariaPressed, title: verdict ?? "" }, name);
  return element(
    "tr",
    {
      className: isCostly(reviewed) ? "costly" : (verdict ?? "unjudged"),
      onclick: ({ detail }) => detail > 1 || choose(reviewed),
    },
    element("td", {}, element("bdi", {}, players[player])),
    element("td", {}, button, ...remarks.map((text) => element("small", {}, text))),
    element("td", {}, hasBetter(reviewed) ? nameMove(best.notation) : ""),
    element("td", { className: "number" }, hasBetter(reviewed) ? costOf(reviewed) : ""),
  );
}

/** In the chance of winning where that changed, and otherwise in points. */
function costOf({ loss, win_loss = 0, withdrawn }) {
  if (win_loss >= 0.005) return `${Math.round(100 * win_loss)}% of wins`;
  if (loss >= 0.5) return plural(Math.round(loss), "point");
  return withdrawn ? "the turn" : "very little";
}

/** No praise stands bare beside a reason that finds fault. */
function gradeOf({ verdict, loss, reasons }) {
  const has = (wanted) => reasons.some(({ code }) => code === wanted);
  if (!verdict) return "The record lacks some of the rack, so the move cannot be judged.";
  if (verdict in MARKS) return `That was ${VERDICTS[verdict]}.`;
  if (loss >= SOME_POINTS)
    return `That hardly changed the chance of winning, but it gave up ${Math.round(loss)} points.`;
  if (has("missed_challenge")) return "The move itself cost little, but a challenge was missed.";
  if (has("phony")) return "That risked a challenge, but it stood.";
  return has("missed_bingo") ? "That cost little." : `That was ${VERDICTS[verdict]}.`;
}

function tellTurn(tab, { players }, reviewed) {
  const { player, rack, partial_rack, played, best, verdict, reasons, withdrawn } = reviewed;
  const isBeaten = hasBetter(reviewed);
  const told = (move) => tellMove(move) + ("win" in move ? ` (${percent(move.win)} to win)` : "");
  const held = `${players[player]} held ${partial_rack ? "at least " : ""}${rack}`;
  const deed = withdrawn ? `played ${played.notation}, which was challenged off` : told(played);
  const better = isBeaten ? ` The engine would have ${told(best)}.` : "";
  byId("verdict").textContent = `${held}, and ${deed}. ${gradeOf(reviewed)}${better}`;
  byId("reasons").replaceChildren(...reasons.map(({ detail }) => element("li", {}, detail)));
  for (const [name, move] of Object.entries({ played, best })) {
    Object.assign(byId(`show-${name}`), {
      textContent: `${name === "best" ? "Better" : "Played"}: ${nameMove(move.notation)}`,
      ariaPressed: name === tab.state.side,
      hidden: !isBeaten,
      onclick: () => tab.change({ side: name }),
    });
  }
  byId("retry").disabled = !verdict;
}

/** Where there is no room for all of it, what comes last here matters most. */
function bringIntoView() {
  if (chosenBy) for (const id of ["reviewed-turn", "verdict"]) reveal(byId(id));
  const row = byId("verdicts").querySelector("tr:has([aria-pressed=true])");
  if (chosenBy === "list" && row) reveal(row);
  chosenBy = "";
}

/** @param {Ask} ask */
async function drawTurn(ask, game, reviewed, side, squares, ruleset) {
  const earlier = { ...game, turns: game.turns.slice(0, reviewed.turn) };
  const before = await ask({ path: "game", body: { game: earlier } });
  const { wordlist, ruleset: rules } = game;
  const position = { board: before.board, wordlist, ruleset: rules, ...notationField() };
  const tilesIn = async ({ notation: play }) => {
    if (play.startsWith("-")) return [];
    const { move } = await ask({ path: "check", body: { ...position, play, lower_case: "blank" } });
    return move?.tiles ?? [];
  };
  const isBeaten = hasBetter(reviewed);
  const laid = {
    new: await tilesIn(reviewed.played),
    better: isBeaten ? await tilesIn(reviewed.best) : [],
  };
  // The other is only outlined, or the two might spell a word that neither makes.
  const [front, behind] = isBeaten && side === "best" ? ["better", "new"] : ["new", "better"];
  squares.show(cellsFor(before.board, ruleset), { [front]: laid[front] });
  squares.mark(laid[behind], `${behind}-outline`);
  drawTally({ ...before, to_move: reviewed.player });
}

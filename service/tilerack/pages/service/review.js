// A game's review: each turn's verdict, and at any turn the move that was played and the better one.

import { byId, element, plural, reveal } from "../common/dom.js";
import { showCurl } from "./api.js";
import { drawGraph } from "./graph.js";
import { cellsFor } from "./position.js";
import { playableUpTo } from "./records.js";
import { rove } from "./roving.js";
import { drawTally } from "./scoresheet.js";
import { nameMove, percent, tellMove } from "./wording.js";

const EFFORTS = [20, 5, 0]; // The first that the game and the work budget allow.
const VERDICTS = {
  best: "That was the best move.",
  good: "That was a good move.",
  inaccuracy: "That was an inaccuracy.",
  mistake: "That was a mistake.",
  blunder: "That was a blunder.",
  null: "The record lacks some of the rack, so the move cannot be judged.",
};
// A verdict goes by the chance of winning, which a lopsided game hardly moves. Points still teach.
const [SOME_POINTS, MANY_POINTS] = [6, 15];
const FOR_ANY_MOVE = ["phony", "missed_challenge"];
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {Partial<Answer<"review">> & { of: string, request?: object }} */
let kept = { of: "" };

let isSought = false; // The chosen turn came from a button, so the list need not stay in view.

const hasBetter = ({ verdict, played, best }) =>
  ![null, "best"].includes(verdict) && best.notation !== played.notation;

const isCostly = ({ verdict, loss }) => verdict === "good" && loss >= MANY_POINTS;

/**
 * @param {Ask} ask
 * @param {import("./tab.js").Tab} tab
 */
export async function showReview(ask, tab, table, squares, ruleset) {
  const { game } = table;
  byId("reviewed-turn").hidden = true;
  if (kept.of !== table.of) {
    for (const part of [byId("summary"), byId("graph"), byId("verdicts").tBodies[0]])
      part.replaceChildren();
    kept = { ...(await fetchReview(ask, game)), of: table.of };
  }
  const { request, turns, players } = kept;
  const chosen = turns.find(({ turn }) => String(turn) === tab.state.turn);
  const choose = (each) => tab.change({ turn: each === chosen ? "" : each.turn, side: "best" });
  const listed = turns.filter(({ player }) => ["", String(player)].includes(tab.state.player));
  showCurl(request);
  const costly = (seat) => turns.filter((each) => each.player === seat && isCostly(each)).length;
  const summary = (each, seat) => element("li", {}, sumUp(each, costly(seat)));
  byId("summary").replaceChildren(...players.map(summary));
  const withChances = turns.filter(({ played }) => "win" in played);
  drawGraph(withChances, game.players[0], chosen, choose);
  drawControls(tab, game, listed, chosen, choose);
  drawList(listed, game, chosen, choose);
  if (chosen) await showTurn(ask, tab, game, chosen, squares, ruleset);
}

/** @param {Ask} ask */
async function fetchReview(ask, game) {
  for (const effort of EFFORTS) {
    /** @type {Question<"review">} */
    const request = { path: "review", body: { game, effort } };
    try {
      return { ...(await ask(request, "Reviewing…")), request };
    } catch (error) {
      if (!effort || !["over_budget", "not_two_players"].includes(error.code)) throw error;
    }
  }
}

function sumUp({ name, verdicts, missed_bingos, unjudged }, costly) {
  const { blunder, mistake, inaccuracy } = verdicts;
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
    byId(id).onclick = () => {
      isSought = Boolean(target);
      if (target) choose(target);
    };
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
      onclick: () => choose(reviewed),
    },
    element("td", {}, element("bdi", {}, players[player])),
    element("td", {}, button, ...remarks.map((text) => element("small", {}, text))),
    element("td", {}, hasBetter(reviewed) ? nameMove(best.notation) : ""),
    element("td", { className: "number" }, hasBetter(reviewed) ? costOf(reviewed) : ""),
  );
}

/** In the chance of winning where that changed, and otherwise in points. */
function costOf({ loss, win_loss = 0 }) {
  if (win_loss >= 0.005) return `${Math.round(100 * win_loss)}% of wins`;
  return loss < 0.5 ? "very little" : plural(Math.round(loss), "point");
}

/** @param {Ask} ask */
async function showTurn(ask, tab, game, reviewed, squares, ruleset) {
  const { turn, player, rack, played, best, verdict, loss } = reviewed;
  const isBeaten = hasBetter(reviewed);
  const reasons = reviewed.reasons.filter(
    ({ code }) => verdict !== "best" || FOR_ANY_MOVE.includes(code),
  );
  const told = (move) => tellMove(move) + ("win" in move ? ` (${percent(move.win)} to win)` : "");
  const { score } = game.turns[turn]; // A play that was taken back is judged as scoring nothing.
  const deed = `${game.players[player]} held ${rack}, and ${told({ ...played, score })}.`;
  const better = isBeaten ? ` The engine would have ${told(best)}.` : "";
  const slip = `That hardly changed the chance of winning, but it gave up ${Math.round(loss)} points.`;
  const grade = verdict === "good" && loss >= SOME_POINTS ? slip : VERDICTS[verdict];
  byId("verdict").textContent = `${deed} ${grade}${better}`;
  byId("reasons").replaceChildren(...reasons.map(({ detail }) => element("li", {}, detail)));
  byId("reviewed-turn").hidden = false;
  const side = isBeaten ? tab.state.side : "played";
  for (const [name, move] of Object.entries({ played, best })) {
    Object.assign(byId(`show-${name}`), {
      textContent: `${name === "best" ? "Better" : "Played"}: ${nameMove(move.notation)}`,
      ariaPressed: name === side,
      hidden: !isBeaten,
      onclick: () => tab.change({ side: name }),
    });
  }
  if (isSought) reveal(byId("retry"));
  isSought = false;
  byId("retry").disabled = !verdict;
  byId("retry").onclick = () =>
    tab.act(async (ask) => {
      const retry = JSON.stringify(await playableUpTo(ask, game, turn, reviewed));
      const note = "Try this turn again. The game goes on against bots.";
      tab.change({ retry, trier: player, draft: "[]" }, { note });
    });

  const earlier = { ...game, turns: game.turns.slice(0, turn) };
  const before = await ask({ path: "game", body: { game: earlier } });
  const position = { board: before.board, wordlist: game.wordlist, ruleset: game.ruleset };
  const tilesIn = async ({ notation: play }) =>
    (await ask({ path: "check", body: { ...position, play, lower_case: "blank" } })).move?.tiles;
  const laid = {
    new: (await tilesIn(played)) ?? [],
    better: (isBeaten && (await tilesIn(best))) || [],
  };
  // Where the two want the same square, the one behind is only outlined.
  const [front, behind] = side === "best" ? ["better", "new"] : ["new", "better"];
  const isShared = ({ row, col }) => laid[front].some((t) => t.row === row && t.col === col);
  const doClash = laid[behind].some(isShared);
  squares.show(cellsFor(before.board, ruleset), doClash ? { [front]: laid[front] } : laid);
  squares.mark(doClash ? laid[behind] : [], `${behind}-outline`);
  drawTally(before);
}

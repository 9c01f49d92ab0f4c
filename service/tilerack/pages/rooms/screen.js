// Draws a room. A name goes in a <bdi>, so that its script cannot reorder the text round it.

import { byId, element } from "../common/dom.js";
import { drawGrid } from "../common/grid.js";
import { isHost } from "./room.js";
import { describeRules, drawRules } from "./rules.js";

const nameOf = ({ label }) => element("bdi", {}, label);
const tagged = (player, ...tags) => [
  nameOf(player),
  " ",
  element("small", {}, tags.filter(Boolean).join(", ")),
];

/** A screen reader would repeat a text that is set again. */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function draw(room, line) {
  say("code", line.code);
  say("trouble", room.trouble);
  say("progress", room.progress);
  for (const stage of ["door", "waiting", "playing"]) byId(stage).hidden = stage !== room.stage;
  byId("controls").inert = Boolean(room.isSettling);
  byId("enter").disabled = byId("create").disabled = room.isSettling;
  byId("result").hidden = !room.result;
  if (room.result) drawResult(room);
  if (room.stage === "waiting") drawWaiting(room, line);
  if (room.stage !== "playing") return;
  say("news", room.news);
  drawOwnGrid(room.own);
  drawOthers(room);
}

function drawWaiting({ id, players, result, rules, isSettling }, line) {
  byId("start-form").hidden = !isHost();
  byId("not-host").hidden = isHost();
  byId("rule-fields").disabled = !line.isSeated || isSettling;
  drawRules(rules);
  say("rules", describeRules(rules));
  say("start", result ? "Rematch" : players.length > 1 ? "Start" : "Start alone");
  say("link", new URL(`?room=${line.code}`, location.href).href);
  byId("players").replaceChildren(
    ...players.map((player) => {
      const tags = [player.id === id && "you", player.host && "host", !player.connected && "away"];
      return element("li", {}, ...tagged(player, ...tags));
    }),
  );
}

function verdict([first, second], id) {
  const isYou = first.id === id;
  const who = isYou ? "You" : nameOf(first);
  if (!second) return [who, ` scored ${first.score}`];
  const wins = isYou ? " win" : first.left ? " left, but wins" : " wins";
  return [who, wins, second.score === first.score ? " on a tie" : ""];
}

function drawResult({ id, result: { standings } }) {
  byId("winner").replaceChildren(...verdict(standings, id));
  const row = (player, at) => [
    element("td", {}, at + 1),
    element("td", {}, ...tagged(player, player.id === id && "you", player.left && "left")),
    element("td", { className: "number" }, player.score),
  ];
  byId("standings").replaceChildren(...standings.map((p, at) => element("tr", {}, ...row(p, at))));
}

export function drawOwnGrid({ board, block, hint, score, next, endsAt }) {
  const seconds = Math.max(Math.ceil((endsAt - performance.now()) / 1000), 0);
  byId("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId("score").textContent = score;
  byId("next").textContent = next;
  drawGrid(byId("grid"), board, block, hint);
}

function drawOthers({ id, players, boards }) {
  const others = players.filter((player) => player.id !== id);
  const list = byId("others");
  if (list.children.length !== others.length) {
    const well = () =>
      element("div", { className: "well" }, element("div", { className: "squares" }));
    const item = () => element("li", {}, element("bdi"), element("strong"), well());
    list.replaceChildren(...others.map(item));
  }
  others.forEach((player, at) => {
    const [name, score, well] = list.children[at].children;
    list.children[at].className = player.out || player.left ? "out" : "";
    name.textContent = player.label;
    const state = player.left ? ", left" : player.out ? ", out" : player.connected ? "" : ", away";
    score.textContent = player.score + state;
    if (well.shown !== boards[player.id]) drawGrid(well.firstChild, boards[player.id]);
    well.shown = boards[player.id];
  });
}

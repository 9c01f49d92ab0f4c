// The review's graph of the first player's chance of winning after each turn.

import { byId, element } from "../common/dom.js";
import { nameMove, percent, whose } from "./wording.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 90, 34, 8];
const RADII = { inaccuracy: 3.5, mistake: 4.5, blunder: 5.5 };

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function drawGraph(turns, name, chosen, choose) {
  if (!turns.length) return byId("graph").replaceChildren();
  const x = (at) => LEFT + ((WIDTH - LEFT - MARGIN) * at) / Math.max(turns.length - 1, 1);
  const y = (win) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - win);
  const wins = turns.map(({ player, played }) => (player ? 1 - played.win : played.win));
  const level = (win) => [
    shape("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(win), y2: y(win) }),
    shape("text", { x: LEFT - 6, y: y(win) + 3 }, `${100 * win}%`),
  ];
  const dot = (each, at) => {
    const { verdict, played } = each;
    const told = `${nameMove(played.notation)} (${verdict}): ${percent(wins[at])}`;
    const place = { cx: x(at), cy: y(wins[at]), r: RADII[verdict] ?? 2.5 };
    const kind = `${verdict}${each === chosen ? " chosen" : ""}`;
    const made = shape("circle", { ...place, class: kind }, shape("title", {}, told));
    return Object.assign(made, { onclick: () => choose(each) });
  };
  const line = shape("polyline", { points: wins.map((win, at) => `${x(at)},${y(win)}`).join(" ") });
  const caption = `${whose(name)} chance of winning after each turn`;
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption };
  const graph = shape("svg", frame, ...[0, 0.5, 1].flatMap(level), line, ...turns.map(dot));
  byId("graph").replaceChildren(element("figcaption", {}, caption), graph);
}

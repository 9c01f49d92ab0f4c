// The Blocks view. The page only moves the falling block; the service has all the rules.

import { showCurl } from "./api.js";
import { byId, element, letterOf, setValue, tilesOf } from "./dom.js";
import { Panel } from "./panel.js";
import { readState, writeState } from "./state.js";

const ROWS = 20;
const COLS = 10;
const FALL_MILLISECONDS = 700;
const NEW_GAME = { turn: "0", score: "0", grid: Array(ROWS).fill(".".repeat(COLS)).join("/") };
const ROOM_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

const panel = new Panel("blocks-view");
let state;
let block = null; // { text, next, row, col, direction }, while one is falling.
let hint = null;
let timer = null;

const cells = () => state.grid.split("/").map(tilesOf);
const randomLetter = () => ROOM_LETTERS[Math.floor(Math.random() * ROOM_LETTERS.length)];

function squaresOf({ row, col, direction }) {
  return tilesOf(block.text).map((_, n) => (direction === "down" ? [row + n, col] : [row, col + n]));
}

const fits = (place) => squaresOf(place).every(([row, col]) => cells()[row]?.[col] === ".");

function turnRequest(path, more) {
  const rules = { wordlist: state.wordlist, min: 3, gravity: true };
  return { path, body: { block: block.text, ...more, ...rules, grid: state.grid.split("/") } };
}

const placeRequest = ({ col, direction, next }) =>
  turnRequest("grid/place", { col, direction, next_block: next });

export function showBlocks() {
  const room = Array.from({ length: 6 }, randomLetter).join("");
  state = readState({ view: "blocks", room, wordlist: "common", ...NEW_GAME });
  setValue("room", state.room);
  setValue("blocks-wordlist", state.wordlist);
  setRunning(false);
  panel.note = "";
  byId("grid").focus({ preventScroll: true });
  panel.run(nextBlock);
}

async function nextBlock(ask) {
  block = hint = null;
  writeState(state);
  draw();
  const query = { seed: state.room, offset: state.turn, count: 2, wordlist: state.wordlist };
  showCurl({ path: "grid/blocks", query });
  const [text, next] = (await ask({ path: "grid/blocks", query })).blocks;
  block = { text, next };
  const ways = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9].flatMap((col) =>
    ["across", "down"].map((direction) => ({ row: 0, col, direction })),
  );
  const entry = ways.find(fits);
  block = entry ? { ...block, ...entry } : null;
  if (!entry) {
    setRunning(false);
    panel.note = `Game over, with ${state.score} points.`;
  }
  draw();
}

function drop() {
  const request = placeRequest(block);
  const falling = block;
  block = hint = null;
  panel.run(
    async (ask) => {
      const { grid, score, words } = await ask(request);
      state.grid = grid.join("/");
      state.score = Number(state.score) + score;
      state.turn = Number(state.turn) + 1;
      panel.note = words.length ? `${words.map(({ word }) => word).join(", ")}: +${score}` : "";
      await nextBlock(ask);
    },
    () => {
      setRunning(false);
      if (request.body.grid.join("/") === state.grid) block = falling; // So it can be tried again.
    },
  );
}

function showHint() {
  panel.run(async (ask) => {
    const [best] = (await ask(turnRequest("grid/solve", { limit: 1 }))).moves;
    hint = { row: best.row, ...best.placement };
    const words = best.words.map(({ word }) => word).join(", ");
    const where = `column ${hint.col + 1}, ${hint.direction}`;
    panel.note = words ? `Hint: ${where}, makes ${words}.` : `Hint: no word yet. Try ${where}.`;
    draw();
  });
}

function move(changes) {
  const moved = { ...block, ...changes };
  if (fits(moved)) block = moved;
  draw();
  return block === moved;
}

function rotate() {
  const direction = block.direction === "down" ? "across" : "down";
  return move({ direction }) || move({ direction, col: block.col - 1 });
}

const fall = () => move({ row: block.row + 1 }) || drop();

function setRunning(isRunning) {
  clearInterval(timer);
  const tick = () => (panel.section.hidden || document.hidden ? setRunning(false) : block && fall());
  timer = isRunning ? setInterval(tick, FALL_MILLISECONDS) : null;
  byId("pause").textContent = isRunning ? "Pause" : "Start";
}

function draw() {
  const shown = cells().map((row) =>
    row.map((tile) => element("span", { className: tile === "." ? "" : "tile" }, letterOf(tile))),
  );
  if (block) {
    squaresOf(block).forEach(([row, col], n) => {
      shown[row][col] = element("span", { className: "new" }, letterOf(tilesOf(block.text)[n]));
    });
    for (const [row, col] of hint ? squaresOf(hint) : []) shown[row][col].classList.add("hint");
    showCurl(placeRequest(block));
    byId("next").textContent = block.next;
  }
  byId("grid").style.setProperty("--cols", shown[0].length);
  byId("grid").replaceChildren(...shown.flat());
  byId("score").textContent = state.score;
}

const KEYS = {
  ArrowLeft: () => move({ col: block.col - 1 }),
  ArrowRight: () => move({ col: block.col + 1 }),
  ArrowUp: rotate,
  ArrowDown: fall,
  " ": drop,
  h: showHint,
  p: () => setRunning(!timer),
};

byId("grid").onkeydown = (event) => {
  const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (block) action();
};

byId("controls").onclick = ({ target, pointerType }) => {
  if (block) KEYS[target.dataset.key]?.();
  if (pointerType === "mouse") byId("grid").focus({ preventScroll: true }); // So the keys work next.
};

byId("room-form").onsubmit = (event) => {
  event.preventDefault();
  const chosen = { room: byId("room").value.trim(), wordlist: byId("blocks-wordlist").value };
  writeState({ ...state, ...chosen, ...NEW_GAME }, { step: true });
  showBlocks();
  setRunning(true);
};

// The grid of the falling-block game, and its keys and buttons.

import { element } from "./dom.js";
import { EMPTY, letterOf, tilesOf } from "./text.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "turn", ArrowDown: "hurry" };
Object.assign(KEYS, { " ": "drop", h: "hint", H: "hint", p: "pause", P: "pause" });
const NO_REPEAT = ["drop", "hint", "pause"];
const DROPS = ["drop", "hurry"];
const STRAY_MILLISECONDS = 400; // A drop so soon after a block came was meant for the one before.

/** `block` is falling, and `hint` is a move from /grid/solve. Either may be left out. */
export function drawGrid(grid, rows, block, hint) {
  const cells = rows.map(tilesOf);
  const cols = cells[0].length;
  if (grid.children.length !== cells.length * cols) {
    grid.style.setProperty("--cols", cols);
    grid.replaceChildren(...cells.flat().map(() => element("span")));
  }
  const at = ([row, col]) => grid.children[row * cols + col];
  const paint = (span, tile, className) => {
    span.textContent = letterOf(tile);
    span.className = className + (letterOf(tile).length > 1 ? " long" : "");
  };
  for (const [n, tile] of cells.flat().entries()) {
    paint(grid.children[n], tile, tile === EMPTY ? "" : "tile");
  }
  if (!block) return;
  for (const square of block.squares(block.landing())) paint(at(square), EMPTY, "ghost");
  for (const [n, square] of block.squares(block.row).entries()) {
    paint(at(square), block.tiles[n], "new");
  }
  const hinted = hint ? block.squares(hint.row, hint.placement.col, isDown(hint)) : [];
  for (const square of hinted) at(square).classList.add("hint");
}

const isDown = ({ placement }) => placement.direction === "down";

export function describeHint(hint) {
  const where = `column ${hint.placement.col + 1}, ${hint.placement.direction}`;
  const words = hint.words.map(({ word }) => word).join(", ");
  return words ? `Hint: ${where}, makes ${words}.` : `Hint: no word yet. Try ${where}.`;
}

/**
 * Calls `act` with an action's name, or with "reach" and a column, while the grid is on screen.
 * Returns a function to call when one block has landed and the next comes in.
 */
export function listen(grid, buttons, act) {
  const dropButton = buttons.querySelector("[data-action=drop]");
  let strayTimer = null;
  let isHeldOver = false; // A key that is still down was pressed for an earlier block.
  const setStrayTimer = (timer) => {
    clearTimeout(strayTimer);
    strayTimer = timer;
    dropButton.setAttribute("aria-disabled", Boolean(timer));
  };
  const press = (action) => (strayTimer && DROPS.includes(action)) || act(action);

  addEventListener("keydown", (event) => {
    const action = KEYS[event.key];
    const isForControl = /** @type {Element} */ (event.target).closest(
      action === "drop" ? "input, select, button, summary, dialog" : "input, select, dialog",
    );
    if (!action || !grid.offsetParent || isForControl) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) isHeldOver = false;
    else if (NO_REPEAT.includes(action) || (isHeldOver && action === "hurry")) return;
    press(action);
  });
  buttons.onclick = ({ target, detail }) => {
    const { action } = target.dataset;
    if (action && !(action === "pause" && detail === 2)) press(action);
    if (detail) grid.focus({ preventScroll: true }); // Or Space would press that button again.
  };
  grid.onpointerdown = grid.onpointermove = ({ buttons: pressed, clientX }) => {
    const { left, width } = grid.getBoundingClientRect();
    const cols = grid.style.getPropertyValue("--cols");
    if (pressed) act("reach", Math.floor(((clientX - left) / width) * cols));
  };
  return () => {
    isHeldOver = true;
    setStrayTimer(setTimeout(setStrayTimer, STRAY_MILLISECONDS, null));
  };
}

/** Does the actions that only move the block. */
export function steer(block, action, col) {
  if (action === "left" || action === "right") block.shift(action === "left" ? -1 : 1);
  if (action === "turn") block.turn();
  if (action === "reach") block.reach(col);
  if (action === "hurry") block.depth = block.row + 1;
}

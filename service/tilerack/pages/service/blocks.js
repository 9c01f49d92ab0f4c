// The Blocks tab. The page only steers the falling block; the service has all the rules.

import { Block } from "../common/block.js";
import { byId, onClick, setOptions, setValue } from "../common/dom.js";
import { describeHint, drawGrid, listen, steer } from "../common/grid.js";
import { foldCode, randomCode } from "../common/text.js";
import { showCurl } from "./api.js";
import { fetchLists, namesOf } from "./served.js";
import { Tab } from "./tab.js";

const FALL_MILLISECONDS = 700;
const USUAL_LIST = "common";
const NEW_GAME = { turn: "0", score: "0", out: "", grid: Array(20).fill(".".repeat(10)).join("/") };
const FORMS = {
  room: /\S/,
  turn: /^\d{1,9}$/,
  score: /^\d{1,15}$/,
  grid: /^((\[[^\]/]+\]|[^[\]/]){10}(\/(?!$)|$)){20}$/u,
};

export const tab = new Tab(
  "blocks",
  { room: randomCode(), wordlist: USUAL_LIST, ...NEW_GAME },
  refresh,
  { forms: FORMS },
);
let falling = null; // { block, next, hint, wasSteered }
let timer = null;
let isOver = false;
let pickedList = USUAL_LIST; // In the open dialog, for a code that names none.

const rows = () => tab.state.grid.split("/");

/** The blocks depend on the list too, so a code names any list but the usual one. */
const codeOf = ({ room, wordlist }) =>
  foldCode(room) + (wordlist === USUAL_LIST ? "" : `-${wordlist}`);

/** A whole link does as well as its code. */
function readCode(text) {
  const link = new URLSearchParams(text.match(/[#?](.*)/)?.[1]);
  if (link.has("room"))
    return { room: foldCode(link.get("room")), wordlist: link.get("wordlist") ?? USUAL_LIST };
  const names = [...byId("blocks-wordlist").options].map(({ value }) => value);
  const wordlist = names.find((name) => foldCode(text).endsWith(foldCode(`-${name}`)));
  const room = foldCode(text).slice(0, wordlist ? -foldCode(`-${wordlist}`).length : undefined);
  return { room, wordlist: wordlist ?? pickedList };
}

/** @returns {BodyOf<"grid/solve">} */
function turnFields() {
  const rules = { wordlist: tab.state.wordlist, min: 3, gravity: true };
  return { block: falling.block.text, ...rules, grid: rows() };
}

/** @returns {Question<"grid/place">} */
const placeRequest = ({ block: { col, direction }, next }) => ({
  path: "grid/place",
  body: { col, direction, next_block: next, ...turnFields() },
});

/** @param {Ask} ask */
async function refresh(ask) {
  const { room, wordlist, turn, score, out } = tab.state;
  falling = null;
  byId("score").textContent = score;
  byId("next").textContent = "";
  byId("room").textContent = codeOf(tab.state);
  draw();
  const query = { seed: foldCode(room), offset: turn, count: 2, wordlist };
  showCurl({ path: "grid/blocks", query });
  const [text, next] = (await ask({ path: "grid/blocks", query })).blocks;
  const block = new Block(rows(), text);
  isOver = Boolean(out) || block.landing() < 0;
  if (isOver) {
    setRunning(false);
    tab.note = `Game over, with ${score} points.`;
    return;
  }
  falling = { block, next };
  if (Number(turn)) guardNewBlock();
  byId("next").textContent = next;
  draw();
}

function draw() {
  drawGrid(byId("grid"), rows(), falling?.block, falling?.hint);
  if (falling) showCurl(placeRequest(falling));
}

function drop() {
  tab.act(async (ask) => {
    const { grid, score, words, entry } = await ask(placeRequest(falling));
    const note = words.length ? `${words.map(({ word }) => word).join(", ")}: +${score}` : "";
    const counts = { score: Number(tab.state.score) + score, turn: Number(tab.state.turn) + 1 };
    tab.change({ grid: grid.join("/"), ...counts, out: entry === null ? "yes" : "" }, { note });
  });
}

function showHint() {
  tab.look(async (ask) => {
    [falling.hint] = (await ask({ path: "grid/solve", body: { limit: 1, ...turnFields() } })).moves;
    tab.note = describeHint(falling.hint);
    draw();
  });
}

function act(action, col) {
  if (action === "pause" && isOver) return offerNewGame();
  if (action === "pause") setRunning(!timer);
  if (!falling) return byId("blocks-view").querySelector(".again:not([hidden])")?.click();
  const { block } = falling;
  if (action === "hint") showHint();
  if (action === "drop" || (action === "hurry" && block.row === block.landing())) drop();
  if (!tab.isBusy) steer(block, action, col);
  falling.wasSteered = !["hurry", "pause"].includes(action);
  draw();
}

/** A block that has landed waits for as long as it is being steered. */
function fall() {
  if (!tab.isOpen || document.hidden) return setRunning(false);
  if (!falling) return;
  const isHeld = falling.wasSteered && falling.block.row === falling.block.landing();
  falling.wasSteered = false;
  if (!isHeld) act("hurry");
}

function setRunning(isRunning) {
  clearInterval(timer);
  timer = isRunning ? setInterval(fall, FALL_MILLISECONDS) : null;
  byId("pause").textContent = isRunning ? "Pause" : "Start";
}

tab.onError = () => setRunning(false);
const guardNewBlock = listen(byId("grid"), byId("controls"), act);

function offerNewGame() {
  setRunning(false);
  pickedList = USUAL_LIST;
  tab.look(async (ask) => {
    const { wordlist } = tab.state;
    const lists = await ask(fetchLists(), "Fetching the word lists…");
    setOptions("blocks-wordlist", namesOf(lists), wordlist);
    setValue("new-room", codeOf({ room: randomCode(), wordlist }));
    byId("blocks-dialog").showModal();
  });
}

onClick("new-blocks", offerNewGame);

byId("new-room").oninput = ({ target }) =>
  setValue("blocks-wordlist", readCode(target.value).wordlist);

byId("blocks-wordlist").oninput = ({ target: { value: wordlist } }) => {
  pickedList = wordlist;
  setValue("new-room", codeOf({ ...readCode(byId("new-room").value), wordlist }));
};

byId("blocks-form").onsubmit = () => {
  const { room, wordlist } = readCode(byId("new-room").value);
  tab.change({ room: room || randomCode(), wordlist, ...NEW_GAME }, { step: true });
  setRunning(true);
};

byId("blocks-dialog").onclose = () => byId("grid").focus({ preventScroll: true });

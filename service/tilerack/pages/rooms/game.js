// The game page: it joins the line, the room, the screen and the player's controls.

import { byId, copyText, onClick, onSubmit } from "../common/dom.js";
import { listen, steer } from "../common/grid.js";
import { Door } from "./door.js";
import { kept } from "./kept.js";
import { Line } from "./line.js";
import { room, see } from "./room.js";
import { fetchWordlists, readRules, usualRules } from "./rules.js";
import { draw, drawOwnGrid } from "./screen.js";

const TICK_MILLISECONDS = 100;
const EARLY_MILLISECONDS = 400; // So that a block lands where it was steered, not in the middle.
const START_MILLISECONDS = 400;
const RESULT_MILLISECONDS = 3000;

const line = new Line(hear);
const door = new Door(line, hear);
const guardNewBlock = listen(byId("grid"), byId("controls"), act);
let settling;

function hear(message) {
  const { stage, own } = room;
  see(message);
  if (message.type === "room_created")
    chooseRules({ ...usualRules(message.wordlist), ...kept.rules });
  if (own && room.own && own.turn !== room.own.turn) guardNewBlock();
  if (message.type === "game_started") settle(START_MILLISECONDS);
  if (own && !room.own) settle(RESULT_MILLISECONDS);
  draw(room, line);
  if (message.type === "refused") door.show(message.code, stage !== "door");
  else if (room.stage !== stage) moveFocus();
}

/** The screen has changed under the player's finger, so its buttons wait. */
function settle(milliseconds) {
  clearTimeout(settling);
  room.isSettling = true;
  settling = setTimeout(() => {
    room.isSettling = false;
    draw(room, line);
  }, milliseconds);
}

function moveFocus() {
  scrollTo(0, 0);
  if (room.stage === "playing") byId("grid").focus();
  else if (room.result) byId("winner").focus();
}

function chooseRules(rules) {
  room.rules = kept.rules = rules;
  line.send("set_rules", rules);
}

function act(action, col) {
  const { own } = room;
  if (!own?.block || own.isSent || !line.isSeated) return;
  if (action === "hint") line.send("hint");
  if (action === "drop" || (action === "hurry" && own.block.row === own.block.landing())) {
    own.isSent = true;
    line.send("place_block", { x: own.block.col, rotated: own.block.isDown, turn: own.turn });
  }
  steer(own.block, action, col);
  drawOwnGrid(own);
}

setInterval(() => {
  const { own } = room;
  if (own?.block) {
    const share =
      (performance.now() - own.cameAt) / (own.dropsAt - EARLY_MILLISECONDS - own.cameAt);
    own.block.depth = Math.max(own.block.depth, Math.round(share * own.block.landing()));
    if (performance.now() > own.dropsAt - EARLY_MILLISECONDS) act("drop");
  }
  if (own) drawOwnGrid(own);
}, TICK_MILLISECONDS);

byId("start-form").oninput = () => chooseRules(readRules());
onSubmit("start-form", () => line.send("start_game", room.rules));
onClick("copy", () => copyText(byId("link")));

onClick("leave", () => {
  if (room.own?.block && !confirm("Leave this game? You cannot come back into it.")) return;
  line.leave();
  location.assign("./");
});

// A late Space or arrow would scroll the result away.
byId("winner").onkeydown = (event) => {
  if (room.isSettling && /^( |Arrow)/.test(event.key)) event.preventDefault();
};

// A page that the Back button brings back has lost its connection, and one that slept may have.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("pagehide", () => line.close());
addEventListener("online", () => line.ping());
document.addEventListener("visibilitychange", () => document.hidden || line.ping());

fetchWordlists(() => draw(room, line));
kept.recallName(line.code);
if (!line.code) location.replace("./");
else if (kept.token(line.code) || kept.intent(line.code)) {
  line.open();
  hear({ type: "knocked" });
} else hear({ type: "refused", message: "" });

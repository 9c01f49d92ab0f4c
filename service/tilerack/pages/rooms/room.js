// What is known of the room, and what each message changes in it. The screen is drawn from this.

import { Block } from "../common/block.js";
import { describeHint } from "../common/grid.js";
import { explain } from "./door.js";
import { describeWords } from "./rules.js";

const OUTSIDE = { own: null, trouble: "", progress: "" };

/** `stage` is "door", "waiting", "playing", or "" on the way in. */
export const room = {
  ...OUTSIDE,
  stage: "",
  id: "",
  players: [],
  boards: {},
  rules: null,
  result: null,
  news: "",
  isSettling: false,
};

export const isHost = () => room.players.some(({ id, host }) => host && id === room.id);

function seePlayers({ players, departed = [] }) {
  room.players = [...players, ...departed.map((player) => ({ ...player, left: true }))];
  for (const { id, board } of room.players) room.boards[id] = board ?? room.boards[id];
}

function seeOwn({ board, score, turn, next_block, following_block, drops_in, ends_in }) {
  const now = performance.now();
  const block = drops_in === null ? null : new Block(board, next_block);
  const times = { cameAt: now, dropsAt: now + 1000 * drops_in, endsAt: now + 1000 * ends_in };
  room.own = { board, score, turn, block, next: following_block ?? "", ...times };
  room.stage = "playing";
  if (!block) room.news = "You are out. The others play on.";
}

function seeRoom(message) {
  const { your_id: id, last_game: result, rules } = message;
  Object.assign(room, OUTSIDE, { id, stage: "waiting", news: "", result, rules });
  seePlayers(message);
  if (message.board) seeOwn(message);
}

const updatePlayer = (id, changes) =>
  Object.assign(room.players.find((player) => player.id === id) ?? {}, changes);

const HANDLERS = {
  room_created: seeRoom,
  room_joined: seeRoom,
  players: seePlayers,
  rules({ rules }) {
    if (!isHost()) room.rules = rules; // The host may have chosen again since.
  },
  game_started(message) {
    const { rules } = message;
    Object.assign(room, { result: null, trouble: "", rules, news: describeWords(rules) });
    seePlayers(message);
    seeOwn(message);
  },
  block_placed(message) {
    const gain = message.score - room.own.score;
    if (gain || room.own.hint)
      room.news = gain ? `${message.words_removed.join(", ")}: +${gain}` : "";
    seeOwn(message);
  },
  block_rejected() {
    room.own.isSent = false;
  },
  hints({ hints: [hint], turn }) {
    if (turn !== room.own.turn) return;
    room.own.hint = hint;
    room.news = describeHint(hint);
  },
  player_moved({ player_id, board, score }) {
    room.boards[player_id] = board;
    updatePlayer(player_id, { score });
  },
  player_finished: ({ player_id }) => updatePlayer(player_id, { out: true }),
  game_over(result) {
    const players = room.players.filter(({ left }) => !left);
    Object.assign(room, { stage: "waiting", result, players, own: null });
  },
  error({ code, message }) {
    // A message may cross the start or the end of a game on its way, or the host's return.
    if (["no_game", "player_out", "game_running", "not_host"].includes(code)) return;
    if (room.own) room.own.isSent = false;
    room[room.own ? "news" : "trouble"] = message;
  },

  knocked: () => Object.assign(room, OUTSIDE, { stage: "", result: null, progress: "Connecting…" }),
  lost: () =>
    Object.assign(room, { trouble: "There is no connection. Trying again…", progress: "" }),
  queued() {
    const progress =
      "A game is being played in this room. Stay here, and you will join when it ends.";
    Object.assign(room, OUTSIDE, { stage: "", result: null, progress });
  },
  refused: (refusal) => Object.assign(room, OUTSIDE, { stage: "door", trouble: explain(refusal) }),
};

export const see = (message) => HANDLERS[message.type]?.(message);

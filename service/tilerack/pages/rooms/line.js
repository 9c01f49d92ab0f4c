// The WebSocket to a room. It gets a seat, and gets it back whenever the connection drops.

import { randomCode } from "../common/text.js";
import { codeIn } from "./code.js";
import { kept } from "./kept.js";

const RETRY_MILLISECONDS = [250, 1000, 2000, 4000];
const CONNECT_MILLISECONDS = 10_000;
const QUIET_MILLISECONDS = 10_000;
const ANSWER_MILLISECONDS = 5000;
const KNOCK_MILLISECONDS = 2000; // Shorter than the pause before a rematch, so as to get in.
const CODES_TO_TRY = 6;
const TRY_ANOTHER_CODE = ["room_exists", "shutting_down", "server_full"];
const FINAL = ["seat_resumed", "idle", "shutting_down"];

export class Line {
  code = codeIn(new URLSearchParams(location.search).get("room") ?? "");
  isSeated = false;
  #socket = null;
  #key;
  #failures = 0;
  #hadSeat = false;
  #next; // The timer for the next attempt to connect, or for the next ping.
  #watchdog = null;

  /** `hear` gets each message, and "lost", "queued" and "refused", which are made here. */
  constructor(hear) {
    this.hear = hear;
  }

  /** `intent` is one of those that are kept. */
  enter(code, intent, key) {
    this.#moveTo(code, intent);
    this.#key = key;
    this.#failures = 0;
    this.#hadSeat = false;
    this.open();
  }

  open() {
    this.close();
    const url = new URL(`ws?room=${encodeURIComponent(this.code)}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = Object.assign(new WebSocket(url), {
      onopen: () => (kept.intent(this.code) === "create" ? this.#create() : this.#join()),
      onmessage: ({ data }) => this.#receive(JSON.parse(data)),
      onclose: () => this.#reopen(),
    });
    this.#expectAnswer(CONNECT_MILLISECONDS);
  }

  close() {
    this.#stopTimers();
    this.isSeated = false;
    const deaf = { onopen: null, onclose: null, onmessage: null };
    if (this.#socket) Object.assign(this.#socket, deaf).close();
  }

  /** Every message gets an answer, so silence means that the connection is dead. */
  send(type, fields) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ type, ...fields }));
    this.#expectAnswer(ANSWER_MILLISECONDS);
  }

  ping() {
    if (this.isSeated) this.send("ping");
  }

  leave() {
    this.send("leave_room");
    this.close();
    if (!kept.isHeldElsewhere(this.code)) kept.setToken(this.code, "");
    kept.setIntent(this.code, "");
  }

  #expectAnswer(milliseconds) {
    this.#watchdog ??= setTimeout(() => this.#reopen(), milliseconds);
  }

  #stopTimers() {
    clearTimeout(this.#next);
    clearTimeout(this.#watchdog);
    this.#watchdog = null;
  }

  #create() {
    this.send("create_room", { player_name: kept.name || null, api_key: this.#key });
  }

  #join() {
    const player = { player_name: kept.name || null, token: kept.token(this.code) };
    this.send("join_room", { ...player, room_code: this.code });
  }

  #receive(message) {
    this.#stopTimers();
    this.#next = setTimeout(() => this.ping(), QUIET_MILLISECONDS);
    if (message.token) {
      this.isSeated = this.#hadSeat = true;
      this.#failures = 0;
      kept.setToken(this.code, message.token);
      kept.setIntent(this.code, "");
    }
    const isFinal = message.type === "error" && (!this.isSeated || FINAL.includes(message.code));
    if (isFinal) this.#findWayOn(message);
    else this.hear(message);
  }

  /** The player hears of a refusal only if nothing can be done about it here. */
  #findWayOn({ code, message }) {
    const hadToken = Boolean(kept.token(this.code));
    const isReopening = kept.intent(this.code) === "reopen";
    if (["invalid_token", "room_not_found"].includes(code)) kept.setToken(this.code, "");
    if (code === "invalid_token" || (code === "room_exists" && isReopening)) return this.#join();
    if (code === "room_not_found" && isReopening) return this.#create();
    if (TRY_ANOTHER_CODE.includes(code) && this.#tryAnotherCode()) return;
    this.close();
    if (code === "game_running") {
      this.#next = setTimeout(() => this.open(), KNOCK_MILLISECONDS);
      return this.hear({ type: "queued" });
    }
    const isClosed = code === "room_not_found" && (hadToken || this.#hadSeat);
    this.hear({ type: "refused", code: isClosed ? "closed" : code, message });
  }

  #moveTo(code, intent) {
    kept.setIntent(this.code, "");
    this.code = code;
    kept.setIntent(code, intent);
    history.replaceState(null, "", `?room=${code}`);
  }

  /** Another code may belong to another replica. */
  #tryAnotherCode() {
    if (kept.intent(this.code) !== "create" || ++this.#failures > CODES_TO_TRY) return false;
    this.#moveTo(randomCode(), "create");
    this.open();
    return true;
  }

  #reopen() {
    if (this.#tryAnotherCode()) return;
    this.close();
    this.hear({ type: "lost" });
    const wait = RETRY_MILLISECONDS[this.#failures++] ?? RETRY_MILLISECONDS.at(-1);
    this.#next = setTimeout(() => this.#retry(), wait);
  }

  /** A tab that wakes up must not take the seat from the one that the player has moved to. */
  #retry() {
    if (!(this.#hadSeat && kept.isHeldElsewhere(this.code))) return this.open();
    this.hear({ type: "refused", code: "seat_resumed" });
  }
}

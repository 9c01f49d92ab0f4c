// The form for one who has no seat: why not, and the ways on.

import { byId, onClick, onSubmit } from "../common/dom.js";
import { cleanKey, randomCode } from "../common/text.js";
import { codeIn, isCode, NOT_A_CODE } from "./code.js";
import { kept } from "./kept.js";

/** For each refusal, what the player is told, and the control that leads on. */
const REFUSALS = {
  closed: ["This room has closed. Open it again, and the same link will work.", "enter"],
  idle: ["This room has closed, as nobody played. You can open it again.", "enter"],
  shutting_down: ["The server is stopping. Open the room again when it is back.", "enter"],
  room_not_found: ["No room has this code. Check it, or create a new room.", "new-code"],
  invalid_code: [NOT_A_CODE, "new-code"],
  room_full: ["This room is full. Join when someone has left, or create a new room.", "create"],
  server_full: ["The server has no place for another room. Try again in a while.", "enter"],
  invalid_request: ["That name cannot be shown. Type another.", "name"],
  unauthorized: ["You need a valid API key to create a room here.", "key"],
  seat_resumed: [
    "You are playing in another tab. Join to play here instead, or change the name to add a player.",
    "enter",
  ],
};
const CLOSED = ["closed", "idle", "shutting_down"];
const LABELS = { join: "Join", create: "Create the room", reopen: "Open the room again" };

export const explain = ({ code, message }) => REFUSALS[code]?.[0] ?? message;

export class Door {
  #line;
  #intent = "join"; // For the line's own code. Any other code is one to join.

  /** `hear` gets "knocked", and "refused" for a field that is wrong. */
  constructor(line, hear) {
    this.#line = line;
    const enter = (code, intent) => {
      if (!byId("door").reportValidity()) return;
      if (!isCode(code)) return hear({ type: "refused", code: "invalid_code" });
      try {
        const needsKey = intent !== "join" && !byId("key-field").hidden;
        const key = needsKey ? cleanKey(byId("key").value) : undefined;
        kept.name = byId("name").value.trim();
        line.enter(code, intent, key);
        hear({ type: "knocked" });
      } catch (error) {
        hear({ type: "refused", message: error.message });
      }
    };
    onSubmit("door", () => enter(codeIn(byId("new-code").value), this.#chosen));
    onClick("create", () => enter(randomCode(), "create"));
    byId("new-code").oninput = () => this.#label();
  }

  /** Call it once the form is on screen. `refusal` is a code, if there was one. */
  show(refusal, isNew) {
    const intent = kept.intent(this.#line.code);
    if (isNew) {
      this.#intent = CLOSED.includes(refusal) && intent !== "create" ? "reopen" : intent || "join";
      byId("new-code").value = this.#line.code;
      byId("name").value = kept.name;
    }
    if (refusal === "unauthorized") byId("key-field").hidden = false;
    byId("code-field").hidden = byId("create").hidden = this.#intent === "create";
    this.#label();
    if (isNew || refusal) byId(REFUSALS[refusal]?.[1] ?? "name").focus();
  }

  get #chosen() {
    return codeIn(byId("new-code").value) === this.#line.code ? this.#intent : "join";
  }

  #label() {
    byId("enter").textContent = LABELS[this.#chosen];
  }
}

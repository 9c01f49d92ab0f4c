// What outlasts a reload. Seats belong to the browser, so that they outlast their tab too. Each
// tab has its own name, so two tabs can be two players.

import { randomCode } from "../common/text.js";

const SEATS_KEPT = 20;
const THIS_PAGE = randomCode();

const seats = () => JSON.parse(localStorage.getItem("tilerack-seats") ?? "[]");
const isOwn = (code) => (seat) => seat.code === code && seat.name === kept.name;

export const kept = {
  get name() {
    return sessionStorage.getItem("tilerack-name") ?? localStorage.getItem("tilerack-name") ?? "";
  },
  set name(name) {
    for (const storage of [sessionStorage, localStorage]) storage.setItem("tilerack-name", name);
  },
  /** "create", "join", "reopen", or "" if this tab has not been asked to do any of them. */
  intent: (code) => sessionStorage.getItem(`tilerack-intent-${code}`) ?? "",
  setIntent: (code, intent) => sessionStorage.setItem(`tilerack-intent-${code}`, intent),

  token: (code) => seats().find(isOwn(code))?.token ?? "",
  setToken(code, token) {
    const others = seats().filter((seat) => !isOwn(code)(seat));
    const own = token ? [{ code, name: kept.name, token, page: THIS_PAGE }] : [];
    localStorage.setItem(
      "tilerack-seats",
      JSON.stringify([...own, ...others].slice(0, SEATS_KEPT)),
    );
  },
  isHeldElsewhere: (code) => (seats().find(isOwn(code))?.page ?? THIS_PAGE) !== THIS_PAGE,
  /** A new tab becomes the player who was last in this room from this browser. */
  recallName(code) {
    const seat = seats().find((each) => each.code === code);
    if (seat && !sessionStorage.getItem("tilerack-name")) kept.name = seat.name;
  },

  /** Those that this tab last chose, for its next new room. */
  get rules() {
    return JSON.parse(sessionStorage.getItem("tilerack-rules") ?? "{}");
  },
  set rules(rules) {
    sessionStorage.setItem("tilerack-rules", JSON.stringify(rules));
  },
};

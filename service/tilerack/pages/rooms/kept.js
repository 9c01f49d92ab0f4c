// What outlasts a reload. A seat belongs to one tab, so two tabs can be two players.

export const kept = {
  get name() {
    return sessionStorage.getItem("tilerack-name") ?? localStorage.getItem("tilerack-name") ?? "";
  },
  set name(name) {
    for (const storage of [sessionStorage, localStorage]) storage.setItem("tilerack-name", name);
  },
  /** "create", "join", or "" if this tab has not been asked to do either. */
  intent: (code) => sessionStorage.getItem(`tilerack-intent-${code}`) ?? "",
  setIntent: (code, intent) => sessionStorage.setItem(`tilerack-intent-${code}`, intent),
  token: (code) => sessionStorage.getItem(`tilerack-token-${code}`) ?? "",
  setToken: (code, token) => sessionStorage.setItem(`tilerack-token-${code}`, token),

  /** A tab that closes leaves its seat for the next one in this browser that has its name. */
  putDown(code) {
    const seat = JSON.stringify([code, this.name, this.token(code)]);
    if (this.token(code)) localStorage.setItem("tilerack-seat", seat);
  },
  pickUp(code) {
    const [its, name, token] = JSON.parse(localStorage.getItem("tilerack-seat") ?? "[]");
    if (its !== code || name !== this.name) return;
    localStorage.removeItem("tilerack-seat");
    if (!this.token(code)) this.setToken(code, token);
  },

  get rules() {
    return JSON.parse(sessionStorage.getItem("tilerack-rules") ?? "{}");
  },
  set rules(rules) {
    sessionStorage.setItem("tilerack-rules", JSON.stringify(rules));
  },
};

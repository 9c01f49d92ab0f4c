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
};

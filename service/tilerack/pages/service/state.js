// All that is on screen follows from the part of the URL after #, so any moment can be shared.

export function readState(defaults) {
  const given = new URLSearchParams(location.hash.slice(1));
  const valueOf = (name) => [name, given.get(name) ?? defaults[name]];
  return Object.fromEntries(Object.keys(defaults).map(valueOf));
}

/** A `step` is a change that the Back button should undo. */
export function writeState(state, { step = false } = {}) {
  const hash = new URLSearchParams(state).toString().replaceAll("%2F", "/");
  history[step ? "pushState" : "replaceState"](null, "", `#${hash}`);
}

export const byId = (id) => document.getElementById(id);

/** Children that are strings become text, so nothing from outside is ever read as markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves a field alone if it is right already, so that the caret stays where it is. */
export function setValue(id, value) {
  if (byId(id).value !== value) byId(id).value = value;
}

/** One piece of text for each square of a row: "A", "a", "[CH]" or ".". */
export const tilesOf = (row) => row.match(/\[[^\]]*\]|./gu) ?? [];

export const letterOf = (tile) => (tile === "." ? "" : tile.replace(/^\[\??|\]$/g, ""));

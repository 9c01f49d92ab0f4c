/** @returns {any} Only the HTML knows which kind of element it is. */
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

/** Leaves a menu alone if it has these already, so that it stays open. */
export function setOptions(id, names, chosen, describe = String) {
  const all = names.includes(chosen) ? names : [chosen, ...names];
  if (String([...byId(id).options].map(({ value }) => value)) !== String(all)) {
    byId(id).replaceChildren(...all.map((value) => element("option", { value }, describe(value))));
  }
  setValue(id, String(chosen));
}

/** A double click counts once. */
export function onClick(id, action) {
  byId(id).onclick = (event) => event.detail > 1 || action();
}

export function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** Scrolls no further than it must. */
export const reveal = (shown) => shown.scrollIntoView({ block: "nearest" });

export function copyText(source) {
  getSelection().selectAllChildren(source);
  // The clipboard API is only there on HTTPS and localhost.
  navigator.clipboard?.writeText(source.textContent) ?? document.execCommand("copy");
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
}

export const plural = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

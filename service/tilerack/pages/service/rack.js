// The Play tab's rack, and the dialogs that are about its tiles.

import { byId, element } from "../common/dom.js";
import { letterOf } from "../common/text.js";

function tileButton(tile, letters, onclick) {
  const button = element("button", { type: "button", onclick }, letterOf(tile));
  button.dataset.value = letters.pointsOf(tile);
  return button;
}

/** A laid tile, which is null, leaves its gap, so that no other slides under a second click. */
export function drawRack(tiles, letters, lay) {
  const rack = byId("play-rack");
  const focused = [...rack.children].indexOf(document.activeElement);
  const place = (tile) =>
    tile
      ? tileButton(tile, letters, ({ detail }) => detail > 1 || lay(tile))
      : element("span", { tabIndex: -1 });
  rack.replaceChildren(...tiles.map(place));
  // Left to the page as a whole, the next Enter would play the word.
  const next = [...rack.children].slice(focused).find(({ tagName }) => tagName === "BUTTON");
  if (focused >= 0) (next ?? rack.children[focused])?.focus({ preventScroll: true });
}

export function offerLetters(letters, choose) {
  const choice = (letter) => element("button", { onclick: () => (chosen = letter) }, letter);
  let chosen = "";
  const dialog = byId("blank-dialog");
  byId("blank-letters").replaceChildren(...letters.inOrder.map(choice));
  dialog.onkeydown = (event) => {
    if (!letters.all.includes(letters.nameOf(event.key)) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    chosen = letters.nameOf(event.key);
    dialog.close();
  };
  dialog.onclose = () => chosen && choose(chosen);
  dialog.showModal();
}

/** No more tiles can be chosen than the bag has. */
export function offerExchange(tiles, inBag, exchange) {
  const boxes = tiles.map((value) => element("input", { type: "checkbox", value }));
  const chosen = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const label = (box) => element("label", { className: "choice" }, box, letterOf(box.value));
  byId("exchanged").replaceChildren(...boxes.map(label));
  byId("exchanged").onchange = () => {
    for (const box of boxes) box.disabled = !box.checked && chosen().length >= inBag;
    byId("exchange-these").disabled = !chosen().length;
  };
  byId("exchange-dialog").onkeydown = ({ key }) => {
    const named = boxes.filter(({ value }) => letterOf(value) === key.toUpperCase());
    (named.find(({ checked }) => !checked) ?? named.at(-1))?.click();
  };
  byId("exchange-these").disabled = true;
  byId("exchange-form").onsubmit = () => exchange(chosen());
  byId("exchange-dialog").showModal();
}

/** Leaves no trace of a rack, and no dialog that could take its owner's turn. */
export function hideRack() {
  for (const id of ["exchange-dialog", "pass-dialog", "blank-dialog"]) byId(id).close();
  for (const id of ["play-rack", "exchanged"]) byId(id).replaceChildren();
}

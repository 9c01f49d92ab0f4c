// How squares are named: one choice for the whole page, which the browser keeps.

import { byId, element } from "../common/dom.js";

const KEY = "tilerack-notation";
const NAMES = { english: "English: 8H is across", french: "French: H8 is across" };

let chosen = localStorage.getItem(KEY);
const menus = [];

export const isFrench = () => chosen === "french";

/**
 * To spread into a request. No answer carries it on to the next.
 * @returns {{ notation?: "french" }}
 */
export const notationField = () => (isFrench() ? { notation: "french" } : {});

/** Fills a tab's menu, and draws the tab again when the choice changes. */
export function offerNotation(id, tab) {
  const menu = byId(id);
  menu.append(...Object.entries(NAMES).map(([value, name]) => element("option", { value }, name)));
  menu.value = isFrench() ? "french" : "english";
  menus.push(menu);
  menu.oninput = () => {
    chosen = menu.value;
    localStorage.setItem(KEY, chosen);
    for (const other of menus) other.value = chosen;
    tab.show();
  };
}

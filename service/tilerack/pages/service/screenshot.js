// Screenshots on the Board tab: the ways to give one, and the doubts that it leaves.

import { byId, element, onClick } from "../common/dom.js";
import { EMPTY, letterOf, tilesOf } from "../common/text.js";
import { squareName } from "./position.js";

const MOST_MIB = 12; // A browser that is refused while it sends may never see why.

/** Calls `read` with each picture that is chosen, or is pasted or dropped while the tab is open. */
export function onPicture(tab, read) {
  const take = (file) => {
    if (file.size > MOST_MIB * 2 ** 20) tab.error = `That file is over ${MOST_MIB} MiB.`;
    else if (!file.size) tab.error = "That file is empty.";
    else read(file);
  };
  const takeFrom = (event, { files }) => {
    if (!tab.isOpen || !files.length) return;
    event.preventDefault();
    take(files[0]);
  };
  onClick("open-picture", () => byId("picture-file").click());
  byId("picture-file").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // So that the same file can be opened again.
    if (file) take(file);
  };
  addEventListener("paste", (event) => {
    // Text from a document or a spreadsheet comes with a picture of itself.
    const { types } = event.clipboardData;
    if (!(types.includes("text/plain") && types.includes("text/html")))
      takeFrom(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if (tab.isOpen && event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => takeFrom(event, event.dataTransfer));
}

const tileAt = ({ row, col, rack }, state) =>
  rack === undefined
    ? tilesOf(state.board.split("/")[row] ?? "")[col]
    : (tilesOf(state.rack)[rack] ?? EMPTY);

const asState = (doubts) => (doubts.length ? JSON.stringify(doubts) : "");

/** Each has the tile that was `read`, and so lasts only until that is typed over. */
export const keepDoubts = (doubts, state) =>
  asState(doubts.map((doubt) => ({ ...doubt, read: tileAt(doubt, state) })));

/** Whether a link has them as `keepDoubts` wrote them. */
export const DOUBTS_FORM = {
  test(text) {
    const isWhole = ({ row, col, rack, read, letters, detail }) =>
      (rack === undefined ? [row, col] : [rack]).every(Number.isInteger) &&
      [read, detail, ...letters].every((each) => typeof each === "string");
    try {
      return JSON.parse(text || "[]").every(isWhole);
    } catch {
      return false;
    }
  },
};

/** The change to a new board. A tile that was taken for unplayed, and is put back, leaves the rack. */
export function withBoard(state, board) {
  const doubts = JSON.parse(state.doubts || "[]");
  const isPutBack = (doubt) =>
    doubt.rack === undefined &&
    doubt.read === EMPTY &&
    tileAt(doubt, { board }) === (doubt.letters[0] ?? null);
  let { rack } = state;
  for (const { letters } of doubts.filter(isPutBack)) {
    const tiles = tilesOf(rack);
    const at = tiles.lastIndexOf(/^\[\?|\p{Ll}/u.test(letters[0]) ? "?" : letters[0]);
    if (at >= 0) rack = tiles.toSpliced(at, 1).join("");
  }
  return { board, rack, doubts: asState(doubts.filter((doubt) => !isPutBack(doubt))) };
}

/** Lists those that are still open, with a button for each tile that they may be, and gives them. */
export function listDoubts(tab) {
  const { state } = tab;
  const open = JSON.parse(state.doubts || "[]").filter((each) => tileAt(each, state) === each.read);
  const settle = (doubt, tile) => {
    const { row, col, rack } = doubt;
    const put = (text, at) => tilesOf(text).toSpliced(at, 1, tile).join("");
    const rows = state.board.split("/");
    const change =
      rack === undefined
        ? withBoard(state, rows.with(row, put(rows[row], col)).join("/"))
        : { rack: put(state.rack, rack).replace(EMPTY, "") };
    tab.change({ ...change, doubts: asState(open.filter((other) => other !== doubt)) });
    byId("doubts").focus({ preventScroll: true }); // The button is about to go.
  };
  const item = (doubt) => {
    const { row, col, rack, read, letters, detail } = doubt;
    const place = rack === undefined ? squareName(row, col) : `Tile ${rack + 1} of the rack`;
    const tiles = new Set([read, ...letters]);
    const buttons = [...tiles].map((tile) => {
      const name = letterOf(tile) || "No tile";
      const onclick = ({ detail }) => detail > 1 || settle(doubt, tile);
      const keep = tile === EMPTY ? "Leave empty" : `Keep ${name}`;
      return element("button", { onclick }, tile === read ? keep : name);
    });
    const choices = element(
      "div",
      { className: "buttons", role: "group", ariaLabel: place },
      ...buttons,
    );
    return element("li", {}, element("b", {}, place), " ", detail, choices);
  };
  byId("doubts").tabIndex = -1;
  byId("doubts").replaceChildren(...open.map(item));
  return open;
}

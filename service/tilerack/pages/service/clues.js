// A crossword's words, each with a field for its clue.

import { element, plural } from "../common/dom.js";
import { nameRun } from "./runs.js";

const LONGEST_CLUE = 1000;
const MOST_NAMED = 8;

/** The user's own clues are kept as JSON, by word, so that a clue follows its word. */
export function areClues(text) {
  try {
    const clues = JSON.parse(text);
    return clues.constructor === Object && Object.values(clues).every((c) => typeof c === "string");
  } catch {
    return false;
  }
}

export function named(words) {
  const more = words.length - MOST_NAMED;
  return more > 1 ? `${words.slice(0, MOST_NAMED).join(", ")} and ${more} more` : words.join(", ");
}

export const faultsOf = ({ isRare, clue }) => [
  ...(isRare ? ["rare"] : []),
  ...(clue.trim() ? [] : ["no clue"]),
];

export class Clues {
  #rows = new Map(); // By word. A row outlasts a redraw, and so does the caret in its field.
  #entries = [];
  #summary = element("p", { className: "help" });

  /** The `owner` has `write(word, clue)` and `choose(entry)`. */
  constructor(root, owner) {
    this.root = root;
    this.owner = owner;
    root.before(this.#summary);
  }

  /** Each entry is a run with its `word`, `clue`, `isRare` and `isChanged`. */
  show(entries, isComplete) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const { scrollTop } = this.root;
    this.#entries = entries;
    this.#rows = new Map(entries.map((entry) => [entry.word, this.#rowFor(entry)]));
    const list = (direction, heading) => {
      const own = entries.filter((entry) => entry.direction === direction);
      const rows = own.map(({ word }) => this.#rows.get(word));
      return own.length ? [element("h2", {}, heading), element("ol", {}, ...rows)] : [];
    };
    this.root.replaceChildren(...list("across", "Across"), ...list("down", "Down"));
    if (this.root.contains(focused)) focused.focus({ preventScroll: true });
    this.root.scrollTop = scrollTop;
    this.#summary.hidden = !(isComplete && entries.length);
    this.#flag();
  }

  /** Scrolls the list to a run's clue, but never the page. */
  mark(run) {
    for (const entry of this.#entries) {
      const row = this.#rows.get(entry.word);
      const isChosen = Boolean(run) && nameRun(entry) === nameRun(run);
      row.classList.toggle("run", isChosen);
      if (!isChosen || this.root.contains(document.activeElement)) continue;
      const lowest = row.offsetTop + row.offsetHeight - this.root.clientHeight;
      this.root.scrollTop = Math.min(Math.max(this.root.scrollTop, lowest), row.offsetTop);
    }
  }

  #rowFor(entry) {
    const row =
      this.#rows.get(entry.word) ??
      element(
        "li",
        {},
        element("strong", {}, entry.word),
        element("small"),
        element("textarea", { rows: 1, maxLength: LONGEST_CLUE, placeholder: "Write a clue" }),
      );
    const field = row.querySelector("textarea");
    row.value = entry.number;
    field.ariaLabel = `Clue for ${nameRun(entry)}`;
    field.ariaDescription = entry.word;
    if (field.value !== entry.clue) field.value = entry.clue;
    field.onfocus = () => this.owner.choose(entry);
    field.oninput = () => {
      if (field.value.includes("\n")) field.value = field.value.replace(/\s*\n\s*/g, " ");
      entry.clue = field.value;
      this.owner.write(entry.word, entry.clue);
      this.#flag();
    };
    field.onkeydown = (event) => {
      event.stopPropagation(); // Ctrl-Z is the field's own.
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const fields = [...this.root.querySelectorAll("textarea")];
      fields[fields.indexOf(field) + 1]?.focus();
    };
    return row;
  }

  #flag() {
    for (const entry of this.#entries) {
      const flags = [...(entry.isChanged ? ["changed"] : []), ...faultsOf(entry)];
      this.#rows.get(entry.word).querySelector("small").textContent = flags.join(", ");
    }
    const those = (fault, heading) => {
      const found = this.#entries.filter((entry) => faultsOf(entry).includes(fault));
      return found.length ? ` ${heading}: ${named(found.map(({ word }) => word))}.` : "";
    };
    const count = `${plural(this.#entries.length, "word")}.`;
    this.#summary.textContent = count + those("rare", "Rare") + those("no clue", "No clue yet");
  }
}

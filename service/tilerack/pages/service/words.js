// The Words view: results as one types, grouped by length.

import { showCurl } from "./api.js";
import { byId, element, setValue } from "./dom.js";
import { Panel, warningsOf } from "./panel.js";
import { readState, writeState } from "./state.js";

const EXAMPLE = { view: "words", letters: "players", pattern: "", wordlist: "english" };
const FIELDS = { letters: "letters", pattern: "pattern", wordlist: "words-wordlist" };

const panel = new Panel("words-view");
let state;

export function showWords() {
  state = readState(EXAMPLE);
  for (const [name, id] of Object.entries(FIELDS)) setValue(id, state[name]);
  search();
}

function search() {
  const { letters, pattern, wordlist } = state;
  const request = { path: "words", query: { letters, pattern, wordlist, sort: "-length" } };
  showCurl(request);
  panel.run(
    async (ask) => {
      if (letters || pattern) return list(await ask(request));
      byId("words").replaceChildren();
      panel.note = "Type some letters or a pattern.";
    },
    () => byId("words").replaceChildren(),
  );
}

function list(answer) {
  const { words, total } = answer;
  const shown = words.length < total ? `The longest ${words.length.toLocaleString()} of ` : "";
  const count = `${shown}${total.toLocaleString()} ${total === 1 ? "word" : "words"}.`;
  panel.note = [count, ...warningsOf(answer)].join(" ");
  const item = ({ word, score }) => element("li", {}, word, element("sub", {}, score));
  const lengths = [...new Set(words.map((word) => word.length))];
  byId("words").replaceChildren(
    ...lengths.flatMap((length) => [
      element("h2", {}, `${length} letters`),
      element("ul", {}, ...words.filter((word) => word.length === length).map(item)),
    ]),
  );
}

for (const [name, id] of Object.entries(FIELDS)) {
  byId(id).oninput = ({ target }) => {
    state[name] = target.value;
    writeState(state);
    search();
  };
}

// The Words tab: results as one types, grouped by length.

import { byId, element, onClick, plural, setOptions, setValue } from "../common/dom.js";
import { showCurl, warningsOf } from "./api.js";
import { rove } from "./roving.js";
import { fetchLists, namesOf } from "./served.js";
import { Tab } from "./tab.js";

const START = {
  letters: "",
  pattern: "",
  starts: "",
  contains: "",
  ends: "",
  min: "2",
  familiar: "",
  defined: "",
  inoffensive: "",
  wordlist: "",
  pages: "1",
};
const FIELDS = {
  letters: "letters",
  pattern: "pattern",
  starts: "starts-with",
  contains: "contains",
  ends: "ends-with",
  min: "shortest",
  wordlist: "words-wordlist",
};
const ON_BOARD = { starts: "Starts with", contains: "Contains", ends: "Ends with" };
const SWITCHES = ["familiar", "inoffensive", "defined"];
const PAGE = 500;
const MOST_PAGES_AT_ONCE = 20;

export const tab = new Tab("words", START, refresh, { forms: { min: /^[1-8]$/ } });
/** @type {Question<"words">} */
let request;
let shown;
let onBoard = []; // What the three boxes have.

/** @param {Ask} ask */
async function refresh(ask, note) {
  const { letters, pattern, min, familiar, inoffensive, defined, wordlist } = tab.state;
  for (const [name, id] of Object.entries(FIELDS)) setValue(id, tab.state[name]);
  for (const name of SWITCHES) byId(name).checked = Boolean(tab.state[name]);
  byId("words").replaceChildren();
  byId("more").hidden = true;
  shown = { count: 0, length: 0 };

  const lists = await ask(fetchLists());
  const list = lists.find(({ name }) => name === wordlist);
  setOptions(FIELDS.wordlist, namesOf(lists), wordlist);
  byId("familiar").parentElement.hidden = !list?.familiar;
  byId("inoffensive").parentElement.hidden = !list?.has_offensive_marks;
  byId("defined").parentElement.hidden = !list?.has_definitions;
  byId("words").className = defined && list?.has_definitions ? "defined" : "";
  onBoard = readOnBoard(tab.state, list);
  const through = onBoard.some(Boolean) ? onBoard.join("*").replace("**", "*") : "";
  if (through && pattern.trim())
    throw new Error(
      "Use either Pattern, or Starts with, Contains and Ends with. Empty one of them.",
    );
  /** @type {typeof request.query} */
  const query = {
    letters: letters.trim(),
    pattern: through || pattern.trim(),
    min,
    wordlist,
    sort: "-length",
  };
  if (through && query.letters) query.on_board = true;
  if (familiar && list?.familiar) query.min_rating = list.familiar;
  if (inoffensive && list?.has_offensive_marks) query.offensive = false;
  request = { path: "words", query: { ...query, with: "definition", limit: PAGE } };
  showCurl(request);
  if (!query.letters && !query.pattern) {
    tab.note = `${note} Type some letters or a pattern.`;
    return;
  }
  const pages = Math.min(Math.max(Math.trunc(Number(tab.state.pages)) || 1, 1), MOST_PAGES_AT_ONCE);
  return showMore(ask, pages * PAGE, note);
}

/** They may have only letters, since a pattern would take anything else for a wildcard. */
function readOnBoard(state, list) {
  return Object.entries(ON_BOARD).map(([name, label]) => {
    const text = state[name].normalize("NFC").replace(/[\s\p{Cf}]/gu, "");
    const bare = list?.language.startsWith("ca") ? text.replace(/l·l/gi, "l") : text;
    const [other] = bare.replace(/\p{L}\p{M}*/gu, "");
    if (other) throw new Error(`${label} takes only letters, and “${other}” is not one.`);
    return text;
  });
}

/** @param {Ask} ask */
async function showMore(ask, limit = PAGE, note = "") {
  const answer = await ask({ ...request, query: { ...request.query, offset: shown.count, limit } });
  const firstNew = shown.count;
  for (const word of answer.words) {
    if (word.length !== shown.length) {
      byId("words").append(element("h2", {}, plural(word.length, "letter")), element("ul"));
    }
    byId("words").lastChild.append(item(word));
    shown = { count: shown.count + 1, length: word.length };
  }
  const { letters, pattern, on_board, min, min_rating } = request.query;
  const part = shown.count < answer.total ? `The longest ${shown.count.toLocaleString()} of ` : "";
  const words = plural(answer.total, min_rating ? "familiar word" : "word");
  const how = on_board ? "those on the board" : "fitting the pattern";
  const both = letters && pattern ? `, made of the letters and ${how}` : "";
  const found = `${part}${words} of ${min} or more letters${both}.`;
  tab.note = [note, found, ...warningsOf(answer)].join(" ");
  const current = byId("words").querySelectorAll("button")[firstNew];
  rove(byId("words"), current);
  if (document.activeElement === byId("more")) current?.focus({ preventScroll: true });
  byId("more").hidden = !part;
  tab.record({ pages: Math.max(Math.ceil(shown.count / PAGE), 1) });
}

function item({ word, score, blanks = [], definition }) {
  const meaning = element("span", { className: "meaning" }, definition ?? "No definition");
  const onclick = () => meaning.parentElement.classList.toggle("open");
  const spelling = element(
    "button",
    { onclick },
    ...marked(word, blanks),
    element("sub", {}, score),
  );
  return element("li", {}, spelling, meaning);
}

/** The word, with the last copy of each blank's letter marked, unless that is on the board. */
function marked(word, blanks) {
  const parts = word.match(new RegExp(`^(${onBoard.join(")(.*)(")})$`, "iu"))?.slice(1);
  const pieces = parts?.map((part, at) => (at % 2 ? part : new Text(part))) ?? [word];
  for (const letter of blanks.toSorted((a, b) => b.length - a.length)) {
    const at = pieces.findLastIndex((piece) => piece.includes?.(letter));
    if (at < 0) continue;
    const cut = pieces[at].lastIndexOf(letter);
    const blank = element("u", { title: "A blank" }, letter);
    pieces.splice(at, 1, pieces[at].slice(0, cut), blank, pieces[at].slice(cut + letter.length));
  }
  return pieces;
}

for (const [name, id] of Object.entries(FIELDS)) {
  byId(id).oninput = ({ target }) => tab.change({ [name]: target.value, pages: 1 }, { run: name });
}
for (const name of SWITCHES) {
  byId(name).oninput = ({ target }) =>
    tab.change({ [name]: target.checked ? "yes" : "", pages: 1 });
}
onClick("more", () => tab.act(showMore));

import { byId, copyText, onClick, onSubmit } from "../common/dom.js";
import { cleanKey } from "../common/text.js";
import { setKey } from "./api.js";
import { tab as blocks } from "./blocks.js";
import { tab as board } from "./board.js";
import { showCredits } from "./credits.js";
import { tab as crossword } from "./crossword.js";
import { tab as play } from "./play.js";
import { tab as words } from "./words.js";

const TABS = [board, play, words, crossword, blocks];

/** @returns {HTMLElement} */
const linkTo = (tab) => document.querySelector(`nav a[href="#view=${tab.model.name}"]`);

function open(current, options) {
  // One that stayed open in a hidden tab would block the whole page.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const tab of TABS) {
    tab.section.hidden = tab !== current;
    linkTo(tab).ariaCurrent = tab === current ? "page" : null;
  }
  current.show(options);
}

/** Going back to another tab shows it as it is now, and not as it was then. */
function followLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  // A link in a sentence may have taken the punctuation after it along.
  const named = TABS.find(({ model }) => model.name === fields.get("view")?.replace(/\W+$/, ""));
  const tab = named ?? board;
  const isReturn = history.state?.isOurs && TABS.some((other) => other.isOpen && other !== tab);
  const isDamaged = !isReturn && tab.model.follow(location.hash);
  const isCut = !named && location.hash.includes("=");
  const fault = isCut ? "has lost its end" : isDamaged && "is damaged";
  open(tab, { note: fault ? `This link ${fault}, so it may show the wrong thing.` : "" });
}

for (const tab of TABS) {
  linkTo(tab).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!tab.isOpen) open(tab, { step: true });
  };
}

for (const button of document.querySelectorAll("dialog .cancel")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

onSubmit("key-form", () => {
  const tab = TABS.find(({ isOpen }) => isOpen);
  try {
    setKey(cleanKey(byId("key").value));
    byId("key-form").hidden = true;
    tab.show();
  } catch (error) {
    tab.error = error.message;
  }
});

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // A held key presses once.
});

byId("credits").ontoggle = showCredits;
onClick("copy", () => copyText(byId("curl")));
addEventListener("hashchange", followLink);
followLink();

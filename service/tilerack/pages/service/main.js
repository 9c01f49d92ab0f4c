import { call, setKey } from "./api.js";
import { showBlocks } from "./blocks.js";
import { showBoard } from "./board.js";
import { byId, element } from "./dom.js";
import { readState } from "./state.js";
import { showWords } from "./words.js";

const VIEWS = { board: showBoard, words: showWords, blocks: showBlocks };

const linkTo = (view) => document.querySelector(`nav a[href^="#view=${view}"]`);

function showView() {
  const wanted = readState({ view: "board" }).view;
  const current = Object.hasOwn(VIEWS, wanted) ? wanted : "board";
  for (const view of Object.keys(VIEWS)) {
    byId(`${view}-view`).hidden = view !== current;
    linkTo(view).ariaCurrent = view === current ? "page" : null;
  }
  VIEWS[current]();
}

async function fillMenus() {
  const [{ wordlists }, { rulesets }] = await Promise.all(
    ["wordlists", "rulesets"].map((path) => call({ path })),
  );
  const options = (all) => all.map(({ name }) => element("option", { value: name }, name));
  byId("ruleset").replaceChildren(...options(rulesets));
  for (const menu of document.querySelectorAll(".wordlists")) {
    menu.replaceChildren(...options(wordlists));
  }
}

async function start() {
  await fillMenus().catch(() => {}); // The view's own first call fails the same way, and says so.
  showView();
}

// A view's link remembers where that view was left.
addEventListener("hashchange", ({ oldURL }) => {
  const { hash } = new URL(oldURL);
  const view = Object.keys(VIEWS).find((name) => hash.startsWith(`#view=${name}&`));
  if (view) linkTo(view).href = hash;
  showView();
});

byId("key-form").onsubmit = (event) => {
  event.preventDefault();
  setKey(byId("key").value.trim());
  event.target.hidden = true;
  start();
};

byId("copy").onclick = () => {
  getSelection().selectAllChildren(byId("curl"));
  // The clipboard API is only there on HTTPS and localhost.
  navigator.clipboard?.writeText(byId("curl").textContent) ?? document.execCommand("copy");
};

start();

// The Play tab's dialog for a new game.

import { byId, element, setOptions, setValue } from "../common/dom.js";
import { levelsOf, toldApart } from "./seats.js";
import { fetchLists, gameFor, gamesOf, listFor, namesOf, playable } from "./served.js";
import { inPlayersWords } from "./wording.js";

const MOST_PLAYERS = 8;
const LEVELS = Array.from({ length: 10 }, (_, at) => String(at + 1));

const chosen = () => ({
  wordlist: byId("play-wordlist").value,
  ruleset: byId("play-ruleset").value,
});

/** Each seat as the dialog has it: a `level`, with 0 for a person, and a person's `name`. */
const seats = () =>
  [...byId("seats").children].map((row) => ({
    level: Number(row.querySelector("select").value),
    name: row.querySelector("input").value,
  }));

function drawSeats(all) {
  const row = ({ level, name }, at) => {
    const kinds = LEVELS.map((value) => element("option", { value }, `Bot, level ${value}`));
    const kind = element("select", {}, element("option", { value: "0" }, "A person"), ...kinds);
    const given = element("input", { value: name, maxLength: 40, placeholder: "Name" });
    Object.assign(kind, { value: level, ariaLabel: `Player ${at + 1}` });
    Object.assign(given, { ariaLabel: `The name of player ${at + 1}` });
    Object.assign(given, { pattern: "(?!\\s*Bot \\d).*", title: "Only a bot may be called Bot." });
    const showName = () => (given.hidden = given.disabled = kind.value !== "0");
    kind.oninput = showName;
    showName();
    const remove = element("button", { type: "button", disabled: all.length < 3 }, "×");
    remove.ariaLabel = `Remove player ${at + 1}`;
    remove.onclick = ({ detail }) => {
      if (detail > 1) return; // The next row has slid under a double click.
      drawSeats(seats().toSpliced(at, 1));
      byId("add-seat").focus();
    };
    return element("div", {}, kind, given, remove);
  };
  byId("seats").replaceChildren(...all.map(row));
  byId("add-seat").disabled = all.length >= MOST_PLAYERS;
}

function players() {
  const people = seats().filter(({ level }) => !level).length;
  const nameOf = ({ level, name }, at) => {
    const given = name.trim() === "You" && people > 1 ? "" : name.trim();
    return level ? `Bot ${level}` : given || (people > 1 ? `Player ${at + 1}` : "You");
  };
  return toldApart(seats().map(nameOf));
}

// In a tab that was left meanwhile, it would block the page unseen.
const showDialog = () => byId("play-view").hidden || byId("game-dialog").showModal();

byId("add-seat").onclick = () => {
  drawSeats([...seats(), { level: 0, name: "" }]);
  byId("seats").lastChild.firstChild.focus();
};

/**
 * Calls `start` with the fields for /game, unless it is cancelled.
 * @param {Ask} ask
 */
export async function offerNewGame(ask, last, start) {
  const lists = await ask(fetchLists());
  const usual = lists.find(({ isDefault }) => isDefault).name;
  const { wordlist = usual, ruleset = "classic", challenge_rule = "void" } = last;
  const levels = levelsOf(last);
  const typed = (name, at) => (levels[at] || /^(You|Player \d)$/.test(name) ? "" : name);
  drawSeats(last.players.map((name, at) => ({ level: levels[at], name: typed(name, at) })));
  byId("game-refusal").textContent = "";
  setOptions("play-wordlist", namesOf(playable(lists)), wordlist);
  setOptions("play-ruleset", gamesOf(lists), ruleset);
  setValue("challenge-rule", challenge_rule);
  byId("play-ruleset").oninput = () => setValue("play-wordlist", listFor(lists, chosen()));
  byId("play-wordlist").oninput = () => setValue("play-ruleset", gameFor(lists, chosen()));
  byId("game-form").onsubmit = () =>
    start({ players: players(), challenge_rule: byId("challenge-rule").value, ...chosen() });
  showDialog();
}

/** With all that was chosen, so that only the cause need be changed. */
export function offerAgain(refusal) {
  byId("game-refusal").textContent = inPlayersWords(refusal);
  showDialog();
}

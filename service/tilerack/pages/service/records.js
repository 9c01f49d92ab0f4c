// Opens and saves games as GCG, and makes one that was opened fit to be played on.

import { download, plural } from "../common/dom.js";
import { warningsOf } from "./api.js";
import { notationField } from "./notation.js";
import { fetchDefaultList, fetchLists } from "./served.js";
import { inSentence } from "./wording.js";

const MOST_WARNINGS = 2;
const MOST_BYTES = 500_000;
const MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" }; // Of the order of bytes.

export const secretSeed = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function readRecord(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a game record.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unicode = new TextDecoder(MARKS[String(bytes.slice(0, 2))]).decode(bytes);
  // The format's own default is Latin-1, though most records are UTF-8 and do not say so.
  const gcg = unicode.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : unicode;
  if (!gcg.trim()) throw new Error(`${file.name} is empty.`);
  if (!/^\s*(>.*:|#player)/im.test(gcg) || gcg.includes("\0"))
    throw new Error(`${file.name} is not a game record in the GCG format.`);
  return gcg;
}

/** @param {Ask} ask */
export async function openRecord(ask, file) {
  const gcg = await readRecord(file);
  const notes = [];
  const seed = /#tilerack-seed\s/.test(gcg) ? undefined : secretSeed(); // For playing on.
  /** @returns {Promise<Answer<"game">>} */
  const open = (wordlist) =>
    ask({ path: "game", body: { gcg, wordlist, seed, ...notationField() } }).catch(
      async (error) => {
        const other = await listInstead(ask, error, file);
        if (other === wordlist) throw error;
        notes[0] = `The record's own word list is not served here, so it is reviewed with ${other}.`;
        return open(other);
      },
    );
  const answer = await open();
  if (!/#(lexicon|tilerack-wordlist)\s/i.test(gcg))
    notes[0] = `The record names no word list, so it is reviewed with ${answer.game.wordlist}.`;
  const named = (_, seat) => inSentence(answer.game.players[seat]);
  const warnings = warningsOf(answer).map((text) => text.replace(/\bplayer (\d)\b/g, named));
  const more = warnings.splice(MOST_WARNINGS).length;
  if (more) warnings.push(`The record has ${plural(more, "more fault")}.`);
  return { game: answer.game, caveat: [...notes, ...warnings].join(" ") };
}

/**
 * A served list that may get past this error. With none, it throws in a player's words.
 * @param {Ask} ask
 */
async function listInstead(ask, error, file) {
  if (error.code === "unknown_wordlist") return ask(fetchDefaultList());
  const [, game] = error.message.match(/other tiles, such as those of ([\w-]+)/) ?? [];
  const list = game && (await ask(fetchLists())).find(({ ruleset }) => ruleset === game);
  if (list) return list.name;
  if (game)
    throw new Error(`This game is in the tiles of ${game}, and no word list here has them.`);
  if (error.mayPass || !error.code) throw error;
  const cause = error.message
    .replace(/It is neither a turn nor a pragma.*/, "It is not a line of a game record.")
    .replace(/The GCG asks for '\w+' ('.*?'),.*/, "It needs $1, which is not served here.");
  throw new Error(`${file.name} cannot be opened. ${cause}`);
}

/** @param {Ask} ask */
export async function saveRecord(ask, game) {
  const { gcg } = await ask({ path: "game", body: { game, with_gcg: true } });
  download("game.gcg", gcg);
}

/**
 * The game before turn `play_from`, with whole racks, and what to tell of them.
 * @param {Ask} ask
 */
export async function playableFrom(ask, whole, play_from) {
  const { game, over, warnings } = await ask({ path: "game", body: { game: whole, play_from } });
  if (over) throw new Error("The game was over by then, so it cannot be played from there.");
  return { game, dealt: warnings.find(({ code }) => code === "racks_dealt")?.detail ?? "" };
}

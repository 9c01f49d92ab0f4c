// Opens and saves games as GCG, and makes one that was opened fit to be played on.

import { download, plural } from "../common/dom.js";
import { warningsOf } from "./api.js";
import { fetchDefaultList, fetchLists } from "./served.js";

const MOST_WARNINGS = 2;

export const secretSeed = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Ask} ask */
export async function openRecord(ask, file) {
  const bytes = await file.arrayBuffer();
  const unicode = new TextDecoder().decode(bytes);
  // The format's own default is Latin-1, though most records are UTF-8 and do not say so.
  const gcg = unicode.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : unicode;
  if (!/^\s*(>.*:|#player)/m.test(gcg) || gcg.includes("\0"))
    throw new Error(`${file.name} is not a game record. Choose a file that ends in .gcg.`);
  const notes = [];
  const seed = /#tilerack-seed\s/.test(gcg) ? undefined : secretSeed(); // For playing on.
  /** @returns {Promise<Answer<"game">>} */
  const open = (wordlist) =>
    ask({ path: "game", body: { gcg, wordlist, seed } }).catch(async (error) => {
      const other = await listInstead(ask, error);
      if (other === wordlist) throw error;
      notes[0] = `The record's own word list is not served here, so it is reviewed with ${other}.`;
      return open(other);
    });
  const answer = await open();
  const warnings = warningsOf(answer);
  const more = warnings.splice(MOST_WARNINGS).length;
  if (more) warnings.push(`It has ${plural(more, "more such fault")}.`);
  return { game: answer.game, caveat: [...notes, ...warnings].join(" ") };
}

/**
 * A served list that may get past this error. With none, it throws in a player's words.
 * @param {Ask} ask
 */
async function listInstead(ask, error) {
  if (error.code === "unknown_wordlist") return ask(fetchDefaultList());
  const [, game] = error.message.match(/other tiles, such as those of ([\w-]+)/) ?? [];
  const list = game && (await ask(fetchLists())).find(({ ruleset }) => ruleset === game);
  if (list) return list.name;
  if (game)
    throw new Error(`This game is in the tiles of ${game}, and no word list here has them.`);
  error.message = error.message.replace(/is neither a turn nor a pragma.*/, "cannot be read.");
  throw error;
}

/** @param {Ask} ask */
export async function saveRecord(ask, game) {
  const { gcg } = await ask({ path: "game", body: { game, with_gcg: true } });
  download("game.gcg", gcg);
}

/**
 * The game before turn `count`. A record from elsewhere is dealt the tiles that it does not tell,
 * after those that the `mover` is known to have had.
 * @param {Ask} ask
 */
export async function playableUpTo(ask, whole, count, mover = null) {
  const game = { ...whole, turns: whole.turns.slice(0, count) };
  if (!game.imported) return game;
  const { board, racks, over } = await ask({ path: "game", body: { game } });
  if (over) return game;
  const known = mover ? racks.map((_, seat) => (seat === mover.player ? mover.rack : "")) : racks;
  const { wordlist, ruleset, seed } = game;
  /** @type {BodyOf<"draw">} */
  const body = { board, racks: known, wordlist, ruleset, seed, lower_case: "blank" };
  const dealt = { racks: (await ask({ path: "draw", body })).racks };
  const last = { ...game.turns.at(-1), ...dealt };
  return count ? { ...game, turns: game.turns.with(-1, last) } : { ...game, ...dealt };
}

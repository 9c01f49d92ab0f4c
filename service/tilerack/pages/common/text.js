// Tiles, room codes and keys, as people and the service write them.

const CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"; // None looks like another.

export const EMPTY = ".";

/** One piece of text for each square of a row: "A", "a", "[CH]" or ".". */
export const tilesOf = (row) => row.match(/\[[^\]]*\]|./gu) ?? [];

export const letterOf = (tile) => (tile === EMPTY ? "" : tile.replace(/^\[\??|\]$/g, ""));

export function randomCode() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]).join("");
}

export const foldCode = (text) => text.normalize("NFKC").replace(/\s/g, "").toUpperCase();

/** Less the quotes and spaces that come with a paste. Throws if no key could be like it. */
export function cleanKey(text) {
  const key = text
    .replace(/^[\s“”‘’„«»\u200b]+|[\s“”‘’„«»\u200b]+$/g, "")
    .replace(/^(["'])(.+)\1$/, "$2");
  if (!/^[!-~]+$/.test(key)) throw new Error("A key has only ASCII characters, and no spaces.");
  return key;
}

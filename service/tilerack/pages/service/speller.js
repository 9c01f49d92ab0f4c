// Typing in a crossword. The service says how the list spells É, Œ or ß, and keys wait their turn.

import { call } from "./api.js";
import { LONGEST_SIDE } from "./runs.js";
import { Typist } from "./typist.js";

const BETWEEN_WORDS = /[\s\p{Cf}\p{Pd}'’,]/gu;

export class Speller extends Typist {
  wordlist = "";
  stroke = 0; // Goes up whenever the cursor is put down, so that a typed word is one change.
  waiting = null; // A promise, while some text is with the service.
  #isActing = false;

  type(text) {
    const word = text.normalize("NFC").replace(BETWEEN_WORDS, "");
    const { letters } = this.squares;
    const lay = (spelt) => this.#act(() => super.type(letters.nameOf(spelt)));
    const stray = word.match(/[^\p{L}\p{M}·[\]]/u)?.[0] ?? (word ? "" : text);
    if (stray) this.owner.refuse(`“${stray}” is not a letter.`);
    else if (word.length > LONGEST_SIDE) this.owner.refuse("That runs past the edge of the board.");
    else if ([...word].every((each) => letters.all.includes(letters.nameOf(each))))
      this.inTurn(() => lay(word));
    else this.#after(Promise.all([this.#spell(word), this.waiting]), ([spelt]) => lay(spelt));
  }

  moveTo(row, col) {
    if (this.#isActing) return super.moveTo(row, col);
    this.inTurn(() => {
      this.stroke += 1;
      super.moveTo(row, col);
    });
  }

  turn() {
    this.inTurn(() => {
      this.stroke += 1;
      super.turn();
    });
  }

  /** At once, or else when all that was typed before it is in the grid. */
  inTurn(action) {
    if (this.waiting && !this.#isActing) this.#after(this.waiting, () => this.#act(action));
    else action();
  }

  #after(promise, action) {
    const waiting = promise
      .then(action, (error) => this.owner.refuse(error.message))
      .finally(() => {
        if (this.waiting === waiting) this.waiting = null;
      });
    this.waiting = waiting;
  }

  #act(action) {
    const wasActing = this.#isActing;
    this.#isActing = true;
    action();
    this.#isActing = wasActing;
  }

  async #spell(word) {
    const query = { wordlist: this.wordlist };
    return (await call({ path: `words/${encodeURIComponent(word)}`, query })).word;
  }
}

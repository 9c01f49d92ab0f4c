import { call } from "./api.js";
import { byId } from "./dom.js";

/** One of the page's views, with its lines for errors and notes. */
export class Panel {
  #latest = 0;

  constructor(id) {
    this.section = byId(id);
  }

  set note(text) {
    this.section.querySelector(".note").textContent = text;
  }

  set error(text) {
    this.section.querySelector(".error").textContent = text;
  }

  /**
   * Runs `work`, which calls the service through the function that it is given. Work that has been
   * overtaken, or whose view has been left, stops at its next answer. If it fails, the error is
   * shown and `onFailure` is called.
   */
  async run(work, onFailure) {
    const turn = ++this.#latest;
    const isCurrent = () => turn === this.#latest && !this.section.hidden;
    const ask = async (request) => {
      const answer = await call(request);
      if (!isCurrent()) throw new Error("outdated");
      return answer;
    };
    try {
      await work(ask);
      if (isCurrent()) this.error = "";
    } catch (error) {
      if (!isCurrent()) return;
      this.error = error.message;
      this.note = "";
      onFailure?.();
    }
  }
}

export const warningsOf = (answer) => answer.warnings.map((warning) => warning.detail);

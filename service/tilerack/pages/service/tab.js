// One of the page's tabs: its model, its messages, and the work that it has in hand.

import { call } from "./api.js";
import { byId } from "./dom.js";
import { Model } from "./model.js";
import { labelSquares } from "./position.js";

const WAIT_MILLISECONDS = 50;
const OVERTAKEN = Symbol("overtaken");

export class Tab {
  isBusy = false;
  onError = () => {};
  #version = 0;
  #again = null;

  /** `refresh` draws the state, and fetches what follows from it through the `ask` that it gets. */
  constructor(name, defaults, refresh, options) {
    this.model = new Model(name, defaults, options);
    this.section = byId(`${name}-view`);
    this.refresh = refresh;
    this.model.onChangeElsewhere = () => this.show();
    this.section.querySelector(".again").onclick = () => this.#again();
  }

  get state() {
    return this.model.state;
  }

  get isOpen() {
    return !this.section.hidden;
  }

  set note(text) {
    this.section.querySelector(".note").textContent = labelSquares(text);
  }

  set error(text) {
    this.section.querySelector(".error").textContent = labelSquares(text);
    this.section.querySelector(".again").hidden = true;
  }

  /** A `step` is a change that the Back button undoes too. */
  change(changes, { run, step = false, note = "" } = {}) {
    this.model.change(changes, run);
    this.show({ step, note });
  }

  undo() {
    this.model.undo();
    this.show();
  }

  redo() {
    this.model.redo();
    this.show();
  }

  /** Whatever was begun for an earlier state is dropped, so it can never land on this one. */
  show({ step = false, note = "" } = {}) {
    this.#version += 1;
    this.isBusy = false;
    if (!this.isOpen) return;
    if (location.hash !== this.model.hash) {
      history[step ? "pushState" : "replaceState"]({ isOurs: true }, "", this.model.hash);
    }
    this.error = "";
    this.note = note;
    this.look(
      (ask) => this.refresh(ask, note),
      () => this.show(),
    );
  }

  /** Does work that will change the state, unless some is already in hand. */
  async act(work) {
    if (this.isBusy) return;
    const version = this.#version;
    this.isBusy = true;
    this.error = "";
    await this.look(work, () => this.act(work));
    if (version === this.#version) this.isBusy = false;
  }

  /** The same, for work that has been confirmed and so must not be dropped. */
  async actNext(work) {
    while (this.isBusy) await pause(WAIT_MILLISECONDS);
    await this.act(work);
  }

  /** Does work that only reads. `ask` takes a request, or any promise. */
  async look(work, again = () => this.look(work)) {
    const version = this.#version;
    const isCurrent = () => version === this.#version && this.isOpen;
    const ask = async (request) => {
      const answer = await (request instanceof Promise ? request : call(request));
      if (!isCurrent()) throw OVERTAKEN;
      return answer;
    };
    try {
      await work(ask);
    } catch (error) {
      if (!isCurrent() || error === OVERTAKEN) return;
      this.error = error.message;
      this.#again = again;
      this.section.querySelector(".again").hidden = !error.mayPass;
      this.onError(error);
    }
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

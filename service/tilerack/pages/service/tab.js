// One of the page's tabs: its model, its messages, and the work that it has in hand.

import { byId, reveal } from "../common/dom.js";
import { call } from "./api.js";
import { Model } from "./model.js";
import { fetchDefaultList } from "./served.js";
import { inPlayersWords } from "./wording.js";

const OVERTAKEN = Symbol("overtaken");

export class Tab {
  isBusy = false;
  onError = (_error) => {};
  #version = 0;
  #again = null;
  #isUnfinished = false; // The refresh failed in a way that may pass.
  #note = "";

  /** `refresh` draws the state, and fetches what follows from it through the `ask` that it gets. */
  constructor(name, defaults, refresh, options) {
    this.model = new Model(name, defaults, options);
    this.section = byId(`${name}-view`);
    this.refresh = refresh;
    this.model.onChangeElsewhere = () => this.show();
    this.section.querySelector(".again").onclick = () => (this.#again ?? this.show).call(this);
  }

  get state() {
    return this.model.state;
  }

  get isOpen() {
    return !this.section.hidden;
  }

  set note(text) {
    this.#note = inPlayersWords(text);
    this.#tell();
  }

  set error(text) {
    this.section.querySelector(".error").textContent = inPlayersWords(text);
    this.#again = null;
    this.section.querySelector(".again").hidden = !this.#isUnfinished;
  }

  /** A `step` is a change that the Back button undoes too. */
  change(changes, { run = null, step = false, note = "" } = {}) {
    this.model.change(changes, run);
    this.show({ step, note });
  }

  /** For a change that is on the screen already. */
  record(changes) {
    // Back changes the address a moment before the page is told, and an answer may come between.
    const isHere = new URLSearchParams(location.hash.slice(1)).get("view") === this.model.name;
    this.model.change(changes);
    if (isHere) history.replaceState({ isOurs: true }, "", this.model.hash);
  }

  undo() {
    if (!this.model.canUndo) return;
    this.model.undo();
    this.show();
  }

  redo() {
    if (!this.model.canRedo) return;
    this.model.redo();
    this.show();
  }

  /** Gives it Ctrl-Z and Ctrl-Y, but not in a text field other than its board's. */
  undoByKeys(boardField) {
    addEventListener("keydown", (event) => {
      const { target } = event;
      const isInText =
        target instanceof HTMLInputElement && target.type !== "checkbox" && target !== boardField;
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (!this.isOpen || isInText || !["z", "y"].includes(key)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.redo();
      else this.undo();
    });
  }

  /** Whatever was begun for an earlier state is dropped, so it can never land on this one. */
  show({ step = false, note = "" } = {}) {
    this.#version += 1;
    this.isBusy = this.#isUnfinished = false;
    if (!this.isOpen) return;
    if (location.hash !== this.model.hash) {
      history[step ? "pushState" : "replaceState"]({ isOurs: true }, "", this.model.hash);
    }
    this.error = "";
    this.note = note;
    this.#run((ask) => this.#draw(ask, note), { again: null });
  }

  async #draw(ask, note) {
    if (this.state.wordlist === "") {
      this.model.settle("wordlist", await ask(fetchDefaultList()));
      this.record({});
    }
    return this.refresh(ask, note);
  }

  /**
   * Does work that will change the state, unless some is already in hand.
   * @param {Work} work
   */
  async act(work) {
    if (this.isBusy) return;
    const version = this.#version;
    this.isBusy = true;
    this.error = "";
    await this.#run(work, { again: () => this.act(work) });
    if (version === this.#version) this.isBusy = false;
  }

  /**
   * Does work that holds whatever the state becomes meanwhile, and so is never dropped.
   * @param {Work} work
   */
  insist(work) {
    this.error = "";
    this.#run(work, { again: () => this.insist(work), isLasting: true });
  }

  /**
   * Does work that only reads.
   * @param {Work} work
   */
  look(work) {
    this.error = "";
    this.#run(work, { again: () => this.look(work) });
  }

  async #run(work, { again, isLasting = false }) {
    const version = this.#version;
    const isCurrent = () => isLasting || (version === this.#version && this.isOpen);
    const ask = async (request, meanwhile) => {
      if (meanwhile) this.#tell(meanwhile);
      const answer = await (request instanceof Promise ? request : call(request));
      if (!isCurrent()) throw OVERTAKEN;
      if (meanwhile) this.#tell();
      return answer;
    };
    try {
      await work(ask);
      if (this.#isUnfinished && isCurrent()) this.show();
    } catch (error) {
      if (!isCurrent() || error === OVERTAKEN) return;
      if (this.#note === inPlayersWords(error.message)) this.#note = "";
      this.#tell();
      if (!again) this.#isUnfinished = Boolean(error.mayPass);
      this.error = error.message;
      if (error.mayPass) {
        this.#again = again;
        this.section.querySelector(".again").hidden = false;
      }
      if (again) reveal(this.section.querySelector(".messages")); // The user asked for this.
      this.onError(error);
    }
  }

  #tell(meanwhile = "") {
    this.section.querySelector(".note").textContent = `${this.#note} ${meanwhile}`.trim();
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

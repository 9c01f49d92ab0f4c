// A tab's state: a flat object of strings, with its past. The URL and the screen are views of it.

const MOST_UNDONE = 500;

export class Model {
  onChangeElsewhere = () => {};
  #past = [];
  #future = [];
  #lastRun = null;

  /**
   * A model that `isPrivate` is too large or too secret for a link, and outlasts the window.
   * `forms` has a `test` for each field that a link may have damaged. `first` is what a first
   * visit has in place of the defaults, which are what a link means by leaving a field out.
   */
  constructor(name, defaults, { isPrivate = false, forms = {}, first = {} } = {}) {
    this.name = name;
    this.defaults = defaults;
    this.isPrivate = isPrivate;
    this.forms = forms;
    this.state = this.#read(this.#storage.getItem(`tilerack-${name}`) ?? first);
    addEventListener("storage", ({ key, newValue }) => {
      if (!isPrivate || key !== `tilerack-${name}`) return;
      this.state = this.#read(newValue ?? "");
      this.onChangeElsewhere(); // In another window.
    });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** It ends in the tab's name, since chat apps trim a link's last dots. */
  get hash() {
    const fields = new URLSearchParams({ ...(!this.isPrivate && this.state), view: this.name });
    return `#${String(fields).replaceAll("%2F", "/").replaceAll("*", "%2A")}`;
  }

  /** Changes in one `run`, such as the typing in one field, are undone together. */
  change(changes, run = null) {
    const next = { ...this.state };
    for (const [name, value] of Object.entries(changes)) next[name] = String(value);
    if (Object.keys(next).every((name) => next[name] === this.state[name])) return;
    if (!run || run !== this.#lastRun) this.#past = [...this.#past.slice(-MOST_UNDONE), this.state];
    this.#future = [];
    this.#keep(next, run);
  }

  /** Gives a field the default that only the service could tell. It is no change to undo. */
  settle(name, usual) {
    this.defaults[name] = usual;
    this.#keep({ ...this.state, [name]: usual }, this.#lastRun);
  }

  /** Finishes the last change, and so is undone with it. */
  amend(changes) {
    this.#keep({ ...this.state, ...changes }, this.#lastRun);
  }

  undo() {
    if (!this.canUndo) return;
    this.#future.push(this.state);
    this.#keep(this.#past.pop());
  }

  redo() {
    if (!this.canRedo) return;
    this.#past.push(this.state);
    this.#keep(this.#future.pop());
  }

  /** Takes what a link says, and tells if any is damaged. One that only names the tab leaves it. */
  follow(hash) {
    const given = new URLSearchParams(hash.slice(1));
    const saysMore = Object.keys(this.defaults).some((name) => given.has(name));
    const isFirst = this.#storage.getItem(`tilerack-${this.name}`) === null;
    if (saysMore && !this.isPrivate) this.change(this.#read(given));
    if (isFirst) this.#past = []; // There is nothing of the user's to go back to.
    return Object.keys(this.forms).some((name) => this.#isDamaged(given, name));
  }

  #isDamaged = (given, name) =>
    given.has(name) && this.forms[name]?.test(given.get(name)) === false;

  get #storage() {
    return this.isPrivate ? localStorage : sessionStorage;
  }

  #read(fields) {
    const given = new URLSearchParams(fields);
    for (const name of Object.keys(this.forms))
      if (this.#isDamaged(given, name)) given.delete(name);
    const entry = ([name, usual]) => [name, given.get(name) ?? usual];
    return Object.fromEntries(Object.entries(this.defaults).map(entry));
  }

  #keep(state, run = null) {
    this.state = state;
    this.#lastRun = run;
    this.#storage.setItem(`tilerack-${this.name}`, String(new URLSearchParams(state)));
  }
}

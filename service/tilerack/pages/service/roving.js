// A long list of buttons is one stop for Tab, and the arrow keys move within it.

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -1e9, End: 1e9 };

/** Call it whenever the buttons have been drawn. Tab then comes to `current`, or to the first. */
export function rove(list, current = null) {
  const buttons = [...list.querySelectorAll("button")];
  const stopAt = (chosen) => {
    for (const button of buttons) button.tabIndex = button === chosen ? 0 : -1;
  };
  stopAt(current ?? buttons[0]);
  list.onkeydown = (event) => {
    if (!(event.key in STEPS) || !buttons.includes(event.target)) return;
    event.preventDefault();
    const to = buttons.indexOf(event.target) + STEPS[event.key];
    const next = buttons[Math.min(Math.max(to, 0), buttons.length - 1)];
    stopAt(next);
    next.focus();
  };
}

// Who is playing. As on the command line, a player called "Bot 6" is the bot of that level.

export const MOVES = ["play", "exchange", "pass"];

const STAND_IN = 8; // Plays for the others, when one player tries a position again.

const levelIn = (name) => Number(name.match(/^Bot (10|[1-9])\b/)?.[1] ?? 0);

/** Each player's level, with 0 for a person. `trier` is the one who is trying again, or "". */
export const levelsOf = ({ players }, trier) =>
  players.map((name, seat) =>
    trier === "" ? levelIn(name) : seat === Number(trier) ? 0 : levelIn(name) || STAND_IN,
  );

export const peopleIn = (levels) => [...levels.keys()].filter((seat) => !levels[seat]);

/** So that no two have the same name. */
export const toldApart = (names) =>
  names.map((name, at) => {
    const before = names.slice(0, at).filter((other) => other === name).length;
    return before ? `${name} (${before + 1})` : name;
  });

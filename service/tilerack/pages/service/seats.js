// Who is playing. As on the command line, a player called "Bot 6" is the bot of that level.

const STAND_IN = "Bot 8"; // Plays for the others, when one player tries a position again.

const levelIn = (name) => Number(name.match(/^Bot (10|[1-9])\b/)?.[1] ?? 0);

/** Each player's level, with 0 for a person. */
export const levelsOf = ({ players }) => players.map(levelIn);

export const peopleIn = (levels) => [...levels.keys()].filter((seat) => !levels[seat]);

/** So that no two have the same name. */
export function toldApart(names) {
  const told = [];
  for (const name of names) {
    let free = name;
    for (let count = 2; told.includes(free); count++) free = `${name} (${count})`;
    told.push(free);
  }
  return told;
}

/** The game with you in one seat and bots in the others, each called what it now is. */
export function takenOver({ nicknames: _, ...game }, seat) {
  const nameOf = (name, at) => (at === seat ? "You" : levelIn(name) ? name : STAND_IN);
  return { ...game, players: toldApart(game.players.map(nameOf)) };
}

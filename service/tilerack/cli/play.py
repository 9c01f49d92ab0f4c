"""`tilerack play`: a game in the terminal, which is saved as GCG after every turn."""

from __future__ import annotations

import re
import secrets
import shlex
from argparse import Namespace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.cli import printing
from tilerack.cli.record_file import read_record_file
from tilerack.errors import TilerackError
from tilerack.formats.play import how_to_write
from tilerack.game.notation import stated_notation
from tilerack.moves.leave_files import write_whole
from tilerack.queries.answers import answer, as_if_sent, position_of
from tilerack.queries.fields.position import Position
from tilerack.records.saved import NO_SEED
from tilerack.settings import Settings, flag

if TYPE_CHECKING:
    from tilerack import types

_BOT = re.compile(r"bot[: ]?([0-9]+)", re.I)
_SAVED = "seed", "challenge_rule", "wordlist", "ruleset"
_HELP = """\
{} Write a blank in lower case, and the rest in upper.
-QUV exchanges. The commands are pass, challenge, hint, undo, resign, help and quit."""


def play(arguments: Namespace, settings: Settings) -> None:
    path = arguments.file or next(p for n in count(1) if not (p := Path(f"game-{n}.gcg")).exists())
    request: dict[str, Any] = {name: getattr(arguments, name) for name in (*_SAVED, "notation")}
    to_go_on = _command_to_go_on(arguments, path)
    if not path.exists():
        request["players"] = [*map(_read_player, arguments.players or ["You", "bot:4"])]
        request["seed"] = arguments.seed or secrets.token_hex(16)
    elif arguments.players:
        detail = f"{path} has a game already. Name no players to go on with it, or another --file."
        raise TilerackError("invalid_request", detail)
    else:
        request["gcg"] = read_record_file(path)
    session = _Session(settings, path, request, arguments.offensive == "true")
    try:
        session.run()
    except EOFError:
        print()
    finally:
        if session.is_unfinished:
            print(f"The game is saved. To go on: {to_go_on}")


def _command_to_go_on(arguments: Namespace, path: Path) -> str:
    """With the flags that the file does not keep. Another program's file may keep none."""
    names = ["notation", "offensive", *Settings.__annotations__, *_SAVED * path.exists()]
    given = {"file": path} | {name: getattr(arguments, name, None) for name in names}
    flags = (text for name, value in given.items() if value for text in (flag(name), str(value)))
    return shlex.join(["tilerack", "play", *flags])


def _read_player(text: str) -> str:
    """A bot's name says its level, so that a saved game knows it."""
    if not (bot := _BOT.fullmatch("bot4" if text.lower() == "bot" else text)):
        return text
    if not 1 <= int(bot[1]) <= 10:
        raise TilerackError("invalid_request", f"A bot's level is from 1 to 10, not {bot[1]}.")
    return f"Bot {int(bot[1])}"


class _Session:
    def __init__(
        self, settings: Settings, path: Path, request: dict[str, Any], offensive: bool
    ) -> None:
        self.catalog, self.path, self.offensive = Catalog(settings), path, offensive
        self.written = {"notation": request["notation"] or "english"}  # Goes with every request.
        self.notation = stated_notation(self.written)
        self.help = _HELP.format(how_to_write(self.notation))
        self.state = self._ask(**request)
        if self.state["game"]["seed"] == NO_SEED:
            self.state["game"]["seed"] = secrets.token_hex(16)
        self.names = [*map(printing.printable, self.state["game"]["players"])]
        self.levels = [int(bot[1]) if (bot := _BOT.fullmatch(name)) else 0 for name in self.names]
        for warning in self.state["warnings"]:
            print(warning["detail"])
        if "players" in request:
            self._keep(self.state)

    @property
    def is_unfinished(self) -> bool:
        return not self.state["over"]

    def run(self) -> None:
        print(self.help)
        while self.is_unfinished or self._last_challenge():
            if level := self.levels[self.state["to_move"]]:
                self._keep(self._act(bot=level))
            elif not self._persons_turn():
                return
        self._show()
        winners = [self.names[seat] for seat in self.state["winners"]]
        print(f"The game is over. Won by: {', '.join(winners) or 'nobody'}. It is in {self.path}.")

    def _last_challenge(self) -> bool:
        """Whether the play that ended the game has come off, so that the game goes on."""
        challenged, level = self._act(challenge=True), self.levels[self.state["to_move"]]
        if not challenged["legal"]:
            return False
        if level:
            challenged = self._act(bot=level)
        elif not _is_yes(f"{self.names[self.state['to_move']]}, challenge it? [y/N] ", False):
            return False
        if challenged["legal"]:
            self._keep(challenged)
        return self.is_unfinished

    def _persons_turn(self) -> bool:
        """False to quit."""
        self._show()
        state, mover = self.state, self.state["to_move"]
        while self.state is state:
            text = input(f"{self.names[mover]} ({state['racks'][mover]})> ").strip()
            if text.lower() in ("quit", "exit", "q"):
                return False
            try:
                self._obey(text)
            except TilerackError as error:
                if error.code == "invalid_file":
                    raise
                print(error.detail)
        return True

    def _obey(self, text: str) -> None:
        command = text.lower()
        if command in ("help", "?", ""):
            return print(self.help)
        if command == "hint":
            return self._hint()
        if command == "undo":
            return self._undo()
        after = self._act(
            **{command: True} if command in ("challenge", "resign") else {"play": text}
        )
        if not after["legal"]:
            return print(after["reason"]["detail"])
        last = after["last"]
        if last and last["type"] == "play":
            is_meant = _is_yes(f"{last['notation']} scores {last['score']}. Play it? [Y/n] ", True)
        else:
            is_meant = command != "resign" or _is_yes("Really resign? [y/N] ", False)
        return self._keep(after) if is_meant else None

    def _hint(self) -> None:
        leaves = self.catalog.leaves.has_values_for(self._position().ruleset)
        fields = self._fields() | {"rank_by": "equity" if leaves else "score", "limit": 3}
        fields |= {"bag": self.state["bag"], "offensive": self.offensive}
        moves = orjson.loads(answer(self.catalog, "solve", fields))["moves"]
        print(", ".join(f"{m['notation']} for {m['score']}" for m in moves) or "There is no play.")

    def _undo(self) -> None:
        """Back to before a person's last move or challenge."""
        steps = zip(self.state["undo_to"], self.levels, strict=True)
        own = [turn for turn, level in steps if turn is not None and not level]
        if not own:
            return print("There is nothing to undo.")
        return self._keep(self._ask(game=self.state["game"], play_from=max(own)))

    def _keep(self, state: types.GameAnswer) -> None:
        write_whole(self.path, state["gcg"].encode())
        for turn in state["game"]["turns"][len(self.state["game"]["turns"]) :]:
            print(printing.turn(turn, self.names[turn["player"]], self.notation))
        self.state = state

    def _show(self) -> None:
        scores = zip(self.names, self.state["scores"], strict=True)
        tally = ", ".join(f"{name} {score}" for name, score in scores)
        marked = [self.state["last"]] if self.state["last"] else []
        print(f"\n{printing.board_with_best(marked, self._position())}")
        print(f"{tally}. In the bag: {self.state['bag']}.")

    def _fields(self) -> dict[str, Any]:
        state = self.state
        position = {"board": state["board"], "rack": state["racks"][state["to_move"]]}
        names = {name: state["game"][name] for name in ("wordlist", "ruleset")}
        return position | names | self.written | {"lower_case": "blank"}

    def _position(self) -> Position:
        return position_of(self.catalog, "board", self._fields())

    def _act(self, **action: object) -> types.GameAnswer:
        return self._ask(game=self.state["game"], action=action, offensive=self.offensive)

    def _ask(self, **fields: object) -> types.GameAnswer:
        found: types.GameAnswer = orjson.loads(
            answer(self.catalog, "game", as_if_sent(fields | self.written | {"with_gcg": True}))
        )
        return found


def _is_yes(prompt: str, by_default: bool) -> bool:
    while (reply := input(prompt).strip().lower()) not in ("", "y", "yes", "n", "no"):
        print("Answer y or n.")
    return reply.startswith("y") if reply else by_default

"""Brings a saved game back to life, and holds each of its turns to the rules on the way.

Words are not judged again, so that a change to a list loses no game. What a seed deals must never
change, since saved games depend on it.
"""

from hashlib import shake_256

from tilerack.errors import TilerackError
from tilerack.game.formats.play import read_exchange
from tilerack.game.game import Game, winners_among
from tilerack.game.move import PASS
from tilerack.game.rack import without
from tilerack.game.record import BadTurnError, LastPlay, SavedGame, SavedTurn, bad_game, lay_again
from tilerack.game.referee import IllegalPlayError
from tilerack.game.ruleset import Ruleset
from tilerack.game.transcript import Transcript

FIVE_POINTS = 5


class Replay:
    """It starts before the first turn, and `apply` takes it on."""

    def __init__(self, saved: SavedGame, ruleset: Ruleset) -> None:
        self.saved, self.ruleset, self.turns = saved, ruleset, list[SavedTurn]()
        self.last_play: LastPlay | None = None
        self.state: Game | Transcript
        players = len(saved["players"])
        if saved.get("imported"):
            self.state = Transcript(ruleset, players)
            self.state.show(saved.get("racks", []))
        elif ruleset.tiles.total <= ruleset.rack_size * (players - 1):
            detail = f"The ruleset's {ruleset.tiles.total} tiles are too few for {players} players."
            raise TilerackError("too_few_tiles", detail, "players")
        else:
            self.state = Game.deal(ruleset, players, self._shuffle)

    @property
    def is_over(self) -> bool:
        state = self.state
        return bool(state.outcome()) if isinstance(state, Game) else state.is_over

    @property
    def scores(self) -> list[int]:
        """Once the game is over, the final ones."""
        outcome = self.state.outcome() if isinstance(self.state, Game) else None
        return [*(outcome or self.state).scores]

    @property
    def winners(self) -> list[int]:
        return winners_among(self.scores, self.state.resigned) if self.is_over else []

    def game(self) -> Game:
        """An imported game has its unknown tiles dealt when it is first played on."""
        if isinstance(self.state, Transcript):
            self.state = self.state.go_on(self._shuffle)
        return self.state

    def apply_saved(self, turn: SavedTurn) -> None:
        try:
            self.apply(turn)
        except (BadTurnError, IllegalPlayError, TilerackError) as error:
            raise bad_game(f"turns[{len(self.turns)}] does not add up. {error.detail}") from None

    def apply(self, turn: SavedTurn) -> None:
        board = self.state.board
        if turn["player"] >= len(self.state.scores):
            raise BadTurnError("There is no such player.")
        if turn.get("recorded") and isinstance(self.state, Transcript):
            self.state.apply(turn)
        elif turn.get("recorded") or turn.get("adjustment"):
            raise BadTurnError("Only the first turns of an imported game can be recorded ones.")
        elif turn["type"] in ("withdrawal", "challenge", "lost_turn"):
            self._challenge(turn)
        else:
            self._take(turn)
        self.last_play = LastPlay(turn, board) if turn["type"] == "play" else None
        self.turns.append(turn)

    def ruling(self, stands: bool) -> SavedTurn:
        """The turn that a challenge of the last play comes to."""
        assert self.last_play
        played, rule, turn = self.last_play.turn, self.saved["challenge_rule"], SavedTurn
        if not stands:
            ruled = turn(type="withdrawal", player=played["player"], score=-played["score"])
            ruled["rack"] = played.get("rack", "")
        elif rule == "double" and not self.is_over:
            ruled = turn(type="lost_turn", player=self.state.to_move, score=0)
            ruled["rack"] = self.ruleset.tiles.write(self.state.racks[self.state.to_move])
        else:
            points = FIVE_POINTS if rule == "five_point" else 0
            ruled = turn(type="challenge", player=played["player"], score=points)
        if isinstance(self.state, Transcript):
            ruled["recorded"] = True
        return ruled

    def _take(self, turn: SavedTurn) -> None:
        if isinstance(self.state, Transcript) and self.state.is_over:
            raise BadTurnError("The game was over.")
        game, tiles, notation = self.game(), self.ruleset.tiles, turn.get("notation", "")
        if game.outcome():
            raise BadTurnError("The game was over.")
        if turn["player"] != game.to_move or turn.get("rack") != tiles.write(game.rack):
            detail = f"It was player {game.to_move}'s turn, with the rack {tiles.write(game.rack)}."
            raise BadTurnError(detail)
        score = 0
        if turn["type"] == "play":
            laid = lay_again(notation, game.board, self.ruleset)
            if len(without(game.rack, laid.used)) != len(game.rack) - len(laid.used):
                raise BadTurnError("The rack lacks tiles for this play.")
            game.push(laid)
            score = laid.score
        elif turn["type"] == "resignation":
            game.resign()
        elif (exchange := read_exchange(notation, tiles)) and turn["type"] == (
            "exchange" if exchange.tiles else "pass"
        ):
            game.push(game.judge(exchange))
        else:
            raise BadTurnError("Its type and its notation do not agree.")
        if turn["score"] != score:
            raise BadTurnError(f"It scores {score}, not {turn['score']}.")

    def _challenge(self, turn: SavedTurn) -> None:
        if not (isinstance(self.state, Game) and self.last_play) or (
            self.saved["challenge_rule"] == "void"
        ):
            raise BadTurnError("There was no play to challenge.")
        ruled = self.ruling(stands=turn["type"] != "withdrawal")
        if any(turn.get(name) != ruled[name] for name in ("type", "player", "score")):
            raise BadTurnError("That is not what a challenge comes to, under the game's rule.")
        if turn["type"] == "withdrawal":
            self.state.withdraw()
        elif turn["type"] == "lost_turn":
            self.state.push(PASS)
        else:
            self.state.award(turn["player"], turn["score"])

    def _shuffle(self, tiles: list[int]) -> None:
        """Failed challenges are not counted, since a record may leave them out."""
        taken = sum(turn["type"] != "challenge" for turn in self.turns)
        key = f"{taken} {self.saved['seed']}".encode("utf-8", "surrogatepass")
        noise = shake_256(key).digest(8 * len(tiles))
        keyed = sorted((noise[8 * at : 8 * at + 8], tile) for at, tile in enumerate(sorted(tiles)))
        tiles[:] = [tile for _, tile in keyed]

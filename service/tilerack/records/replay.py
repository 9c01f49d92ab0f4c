"""Brings a saved game back to life, and holds each of its turns to the rules on the way.

Words are not judged again, so that a change to a list loses no game. What a seed deals must never
change, since saved games depend on it.
"""

from collections.abc import Callable, Collection, Set
from hashlib import shake_256
from typing import Literal

from tilerack.errors import TilerackError, plural
from tilerack.formats.play import read_exchange
from tilerack.game import challenges
from tilerack.game.board import Board
from tilerack.game.game import Game, Turn, notation_of
from tilerack.game.move import PASS, Move
from tilerack.game.rack import without
from tilerack.game.referee import IllegalPlayError, check_words
from tilerack.game.ruleset import Ruleset
from tilerack.records.imported import ImportedGame
from tilerack.records.saved import (
    FORFEITS,
    NO_SEED,
    BadTurnError,
    LastPlay,
    SavedGame,
    SavedTurn,
    bad_game,
    lay_again,
)
from tilerack.records.version_1 import as_in_version_1

_RULINGS = ("withdrawal", "challenge", "lost_turn")


def too_few_tiles(ruleset: Ruleset, players: int) -> TilerackError:
    total, size = ruleset.tiles.total, ruleset.rack_size
    detail = (
        f"This game has {plural(total, 'tile')}, which are too few to deal {size} each to"
        f" {plural(players, 'player')}."
    )
    return TilerackError("too_few_tiles", detail, "players")


class Replay:
    """It starts before the first turn, and `apply` takes it on."""

    def __init__(self, saved: SavedGame, ruleset: Ruleset) -> None:
        is_first = saved["version"] == 1
        self.saved, self.turns = saved, list[SavedTurn]()
        self.ruleset = ruleset = as_in_version_1(ruleset) if is_first else ruleset
        self.before: list[tuple[Board, int]] = []  # Each turn: the board, and the size of the bag.
        self.passes_after_the_end: set[int] = set()  # Each accepts the last play.
        self.last_play: LastPlay | None = None
        self.has_dealt_unknown_tiles = False
        self.state: Game | ImportedGame
        players = len(saved["players"])
        # By player, the number of the turn that was their last move or challenge.
        self.undo_to: list[int | None] = [None] * players
        if saved.get("imported"):
            self.state = ImportedGame(ruleset, players, settles=not is_first)
            try:
                self.state.show(saved.get("racks", []))
            except TilerackError:  # It would quote the rack.
                raise BadTurnError(f"It has a rack that '{ruleset.name}' does not allow.") from None
        elif ruleset.tiles.total <= ruleset.rack_size * (players - 1):
            raise too_few_tiles(ruleset, players)
        else:
            self.state = Game.deal(ruleset, players, self._shuffle)

    @property
    def is_over(self) -> bool:
        return bool(self.state.outcome())

    @property
    def scores(self) -> list[int]:
        """Once the game is over, the final ones."""
        return [*(self.state.outcome() or self.state).scores]

    @property
    def open_to_challenge(self) -> LastPlay | None:
        return None if self.saved["challenge_rule"] == challenges.VOID else self.last_play

    @property
    def awaits_acceptance(self) -> bool:
        """Whether a challenge may yet undo an ending that would tell of hidden tiles."""
        outcome = self.open_to_challenge and self.state.outcome()
        # With the bag empty, everyone knows the only rack that has tiles.
        places = sum(map(bool, [*self.state.sizes, self.state.in_bag]))
        return bool(outcome and any(outcome.leftovers) and places > 1)

    @property
    def can_exchange(self) -> bool:
        """Whether the player on turn may."""
        state = self.state
        has_enough = state.in_bag >= max(self.ruleset.exchange_min, 1)
        return has_enough and state.has_exchanges_left(state.to_move) and not self.is_over

    def rules_for(self, player: int) -> Ruleset:
        """Those that a search for their move must keep to."""
        may_exchange = self.state.has_exchanges_left(player)
        return self.ruleset if may_exchange else self.ruleset.without_exchanges

    def game(self) -> Game:
        """An imported game has its unknown tiles dealt when it is first played on."""
        if isinstance(self.state, ImportedGame):
            if self.saved["seed"] == NO_SEED:
                detail = "The record has no seed, so playing on needs one, for its draws."
                raise TilerackError("invalid_request", detail, "seed")
            known, self.state = self.state.racks, self.state.go_on(self._shuffle)
            self.has_dealt_unknown_tiles = known != [*self.state.racks]
        return self.state

    def apply_saved(self, turn: SavedTurn) -> None:
        """Its error may be forwarded to any player, so it names no tile that is off the board."""
        try:
            return self.apply(turn)
        except (BadTurnError, IllegalPlayError) as error:
            cause = error.detail
        except TilerackError as error:
            unread = f"It has a rack or a move that '{self.ruleset.name}' does not allow."
            cause = error.detail if error.field == "seed" else unread
        raise bad_game(f"turns[{len(self.turns)}] does not add up. {cause}")

    def apply(self, turn: SavedTurn) -> None:
        board, in_bag, on_turn = self.state.board, self.state.in_bag, self.state.to_move
        if turn["player"] >= len(self.state.scores):
            raise BadTurnError("There is no such player.")
        if is_acceptance := turn["type"] == "pass" and self.is_over:
            self.passes_after_the_end.add(len(self.turns))
        if turn.get("recorded") and isinstance(self.state, ImportedGame):
            self.state.apply(turn)
        elif turn.get("recorded") or turn.get("adjustment"):
            raise BadTurnError("Only the first turns of an imported game can be recorded ones.")
        elif is_acceptance:
            if not self.open_to_challenge or (turn["player"], turn["score"]) != (on_turn, 0):
                raise BadTurnError("The game was over.")
        elif turn["type"] in _RULINGS:
            self._apply_challenge(turn)
        elif turn["type"] == "time_penalty":
            self._apply_penalty(turn)
        else:
            self._apply_move(turn)
        if self.saved["challenge_rule"] == challenges.TRIPLE and turn["type"] in _RULINGS[:2]:
            wrong = turn["player"] if turn["type"] == "withdrawal" else self.state.to_move
            if wrong not in self.state.out:
                self.state.forfeit(wrong, "challenge")
        if turn["type"] == "play":
            self.last_play = LastPlay(turn, board)
        elif not self._leaves_the_last_play_open(turn, on_turn):
            self.last_play = None
        if not turn.get("recorded") and turn["type"] != "time_penalty":
            self.undo_to[on_turn if turn["type"] in _RULINGS else turn["player"]] = len(self.turns)
        self.turns.append(turn)
        self.before.append((board, in_bag))

    def _leaves_the_last_play_open(self, turn: SavedTurn, on_turn: int) -> bool:
        """Neither a penalty nor a third player's leaving takes away the right to challenge."""
        if turn["type"] not in FORFEITS or not self.last_play:
            return turn["type"] == "time_penalty"
        return turn["player"] not in (on_turn, self.last_play.turn["player"])

    def game_in_play(self) -> Game:
        """The game, for an action by the player on turn."""
        if self.awaits_acceptance:
            detail = "The last play has ended the game. Challenge it, or pass to accept it."
            raise IllegalPlayError("game_over", detail)
        if self.is_over:
            raise IllegalPlayError("game_over", "The game is over.")
        if self.game().outcome():
            raise bad_game("The racks that it tells leave no tiles for another player.")
        return self.game()

    def take(self, turn: Turn, is_word: Callable[[bytes], bool]) -> None:
        """A new turn, which `Game.judge` or a search has given."""
        game, tiles = self.game_in_play(), self.ruleset.tiles
        taken = SavedTurn(player=game.to_move, rack=tiles.write(game.rack), type="pass", score=0)
        taken["notation"] = notation_of(turn, tiles)
        if isinstance(turn, Move):
            if self.saved["challenge_rule"] == challenges.VOID:
                check_words(turn, is_word, tiles.alphabet)
            taken["type"], taken["score"] = "play", turn.score
        elif turn.tiles:
            taken["type"] = "exchange"
        self.last_play = LastPlay(taken, game.board) if isinstance(turn, Move) else None
        self.before.append((game.board, game.in_bag))
        self.undo_to[game.to_move] = len(self.turns)
        game.push(turn)
        self.turns.append(taken)

    def forfeit(self, player: int, kind: Literal["resignation", "timeout"]) -> None:
        game = self.game_in_play()
        if player in game.out:
            raise IllegalPlayError("not_your_turn", f"Player {player} is out of the game already.")
        rack = self.ruleset.tiles.write(game.racks[player])
        self.apply(SavedTurn(player=player, rack=rack, type=kind, score=0))

    def penalise(self, player: int, points: int) -> None:
        self._add(SavedTurn(player=player, type="time_penalty", score=-points))

    def accept(self) -> None:
        """The play that ended the game stands."""
        self._add(SavedTurn(player=self.state.to_move, type="pass", score=0, notation="-"))

    def phonies(self, is_word: Callable[[bytes], bool]) -> list[str]:
        """Those that a challenge would now take off the board."""
        play = self.open_to_challenge
        return self.phonies_of(play, is_word) if play else []

    def challenge(self, named: Set[bytes], is_word: Callable[[bytes], bool]) -> list[str]:
        """Of the words named, or else of all. Returns the non-words that it finds."""
        play = challenges.challenged(self.saved["challenge_rule"], self.last_play)
        found = self.phonies_of(play, is_word, named)
        self._add(challenges.withdrawal(play.turn) if found else self._cost(play, len(named)))
        return found

    def _add(self, turn: SavedTurn) -> None:
        """One that needs no rack, so that an imported game need not be dealt for it."""
        if isinstance(self.state, ImportedGame):
            turn["recorded"] = True
        self.apply(turn)

    def phonies_of(
        self, play: LastPlay, is_word: Callable[[bytes], bool], named: Collection[bytes] = ()
    ) -> list[str]:
        ruleset = self.ruleset
        return challenges.phonies(play.move(ruleset), named, ruleset.tiles.alphabet, is_word)

    def _cost(self, play: LastPlay, named: int) -> SavedTurn:
        """Of a wrong challenge."""
        state, rule = self.state, self.saved["challenge_rule"]
        rack = self.ruleset.tiles.write(state.racks[state.to_move])
        challenger = None if self.is_over else state.to_move
        return challenges.penalty(rule, play.turn, named, challenger, rack)

    def _apply_penalty(self, turn: SavedTurn) -> None:
        if turn["score"] > 0:
            raise BadTurnError("A penalty takes points off.")
        self.state.award(turn["player"], turn["score"])

    def _apply_move(self, turn: SavedTurn) -> None:
        if self.is_over or self.game().outcome():
            raise BadTurnError("The game was over.")
        game, tiles, notation = self.game(), self.ruleset.tiles, turn.get("notation", "")
        is_free = turn["type"] == "resignation" and turn["player"] not in game.out
        player = turn["player"] if is_free else game.to_move
        if turn["player"] != player:
            raise BadTurnError(f"It was player {player}'s turn.")
        if turn.get("rack") != tiles.write(game.racks[player]):
            raise BadTurnError("Its rack is not the one that the seed and the ruleset deal.")
        score = 0
        if turn["type"] == "play":
            laid = lay_again(notation, game.board, self.ruleset)
            if len(without(game.rack, laid.used)) != len(game.rack) - len(laid.used):
                raise BadTurnError("The rack lacks tiles for this play.")
            game.push(laid)
            score = laid.score
        elif turn["type"] in FORFEITS:
            game.forfeit(player, FORFEITS[turn["type"]])
        elif (exchange := read_exchange(notation, tiles)) and turn["type"] == (
            "exchange" if exchange.tiles else "pass"
        ):
            if without(exchange.tiles, game.rack):
                raise BadTurnError("The rack lacks tiles for this exchange.")
            game.push(game.judge(exchange))
        else:
            raise BadTurnError("Its type and its notation do not agree.")
        if turn["score"] != score:
            raise BadTurnError(f"It scores {score}, not {turn['score']}.")

    def _apply_challenge(self, turn: SavedTurn) -> None:
        if not (isinstance(self.state, Game) and (play := self.open_to_challenge)):
            raise BadTurnError("There was no play to challenge.")
        counts = range(len(play.move(self.ruleset).words) + 1 if turn["score"] > 0 else 1)
        rulings = challenges.withdrawal(play.turn), *(self._cost(play, named) for named in counts)
        if all(
            any(turn.get(n) != each[n] for n in ("type", "player", "score")) for each in rulings
        ):
            raise BadTurnError("That is not what a challenge comes to, under the game's rule.")
        if turn["type"] == "withdrawal":
            self.state.withdraw()
        elif turn["type"] == "lost_turn":
            self.state.push(PASS)
        else:
            self.state.award(turn["player"], turn["score"])

    def _shuffle(self, tiles: list[int]) -> None:
        """Failed challenges and our penalties do not count: a record may move or omit them."""
        taken = sum(
            turn["type"] != "challenge" and (turn["type"] != "time_penalty" or "recorded" in turn)
            for turn in self.turns
        )
        key = f"{taken} {self.saved['seed']}".encode("utf-8", "surrogatepass")
        noise = shake_256(key).digest(8 * len(tiles))
        keyed = sorted((noise[8 * at : 8 * at + 8], tile) for at, tile in enumerate(sorted(tiles)))
        tiles[:] = [tile for _, tile in keyed]

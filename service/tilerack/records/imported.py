"""A game that was played elsewhere. Its racks may be known only in part, and its scores stand."""

from collections.abc import Sequence
from copy import copy

from tilerack.formats.racks import read_rack, read_tiles
from tilerack.game.bag import unseen_tiles
from tilerack.game.board import Board
from tilerack.game.ending import Countdown
from tilerack.game.game import Game, Shuffle
from tilerack.game.rack import without
from tilerack.game.ruleset import Ruleset
from tilerack.game.turn_order import Outcome, TurnOrder
from tilerack.records.saved import FORFEITS, BadTurnError, SavedTurn, lay_again


class ImportedGame(TurnOrder):
    """With `settles`, leftover tiles count even where the record has no line for them."""

    def __init__(self, ruleset: Ruleset, players: int, *, settles: bool) -> None:
        self.ruleset, self.board = ruleset, Board.empty(ruleset.rows, ruleset.cols)
        self.racks, self.scores = [b""] * players, (0,) * players  # Only the tiles that are known.
        total, size = ruleset.tiles.total, ruleset.rack_size
        self.sizes = [min(max(total - size * seat, 0), size) for seat in range(players)]
        self._in_bag, self._settles = total - sum(self.sizes), settles
        self.to_move, self.out, self.exchanged = 0, (), ()
        self.countdown = ruleset.ending.start_last_turns(Countdown(), self.in_bag, players)
        self._recorded_gains: dict[int, int] = {}  # For leftover tiles, by player.
        self._before_play: tuple[int, ImportedGame] | None = None

    @property
    def in_bag(self) -> int:
        return self._in_bag

    def outcome(self) -> Outcome | None:
        if self.is_forfeited:
            return Outcome(self.last_forfeit, self.scores, self.out)
        reason = self.ruleset.ending.reason(self.countdown, not all(self.sizes), self.playing)
        if not (reason or self._recorded_gains):
            return None
        went_out = self.sizes.index(0) if 0 in self.sizes else None
        has_gained = any(points > 0 for points in self._recorded_gains.values())
        likely = reason or ("went_out" if has_gained else "stalled")
        settled = self._settled(likely, self.deduced_racks(), went_out)
        gains = [after - before for after, before in zip(settled.scores, self.scores, strict=True)]
        # A record that counts its leftovers in another way has said all that it means to.
        agrees = all(gains[player] == points for player, points in self._recorded_gains.items())
        if not (reason and self._settles and agrees):
            left = settled.leftovers if self._recorded_gains else ()
            return Outcome(likely, self.scores, self.out, left)
        pairs = enumerate(zip(self.scores, settled.scores, strict=True))
        return settled._replace(scores=tuple(s[at not in self._recorded_gains] for at, s in pairs))

    def deduced_racks(self) -> list[bytes]:
        """With the bag empty, the only rack that is not known has all the other tiles."""
        racks = [rack[:size] for rack, size in zip(self.racks, self.sizes, strict=True)]
        short = [at for at, size in enumerate(self.sizes) if len(racks[at]) < size]
        if len(short) == 1 and not self.in_bag:
            others = b"".join(rack for at, rack in enumerate(racks) if at != short[0])
            rest = unseen_tiles(self.ruleset.tiles, self.board.tiles + others)
            racks[short[0]] = rest if len(rest) == self.sizes[short[0]] else racks[short[0]]
        return racks

    def apply(self, turn: SavedTurn) -> None:
        player, kind = turn["player"], turn["type"]
        if turn.get("rack"):
            self.racks[player] = read_rack(turn["rack"], self.ruleset, "rack")
        if kind == "play":
            self._play(player, turn.get("notation", ""))
        elif kind == "withdrawal":
            self._withdraw(player)
        elif kind in ("exchange", "pass", "lost_turn"):
            text = turn.get("notation", "-")[1:]
            gone = self.racks[player] if text.isdecimal() else self._tiles(text)
            self.racks[player] = without(self.racks[player], gone)
            self._end_turn(player, "exchange" if text else "pass")
        elif kind == "leftovers":
            self._settle(player, self._tiles(turn.get("tiles", "")), turn["score"])
        elif kind in FORFEITS and player not in self.out:
            self.forfeit(player, FORFEITS[kind])
        self.award(player, turn["score"] + turn.get("adjustment", 0))
        self.show(turn.get("racks", []))

    def show(self, racks: Sequence[str]) -> None:
        """Racks that are told outright. An empty one tells nothing."""
        if len(racks) > len(self.racks):
            raise BadTurnError("There are more racks than players.")
        for player, rack in enumerate(racks):
            self.racks[player] = read_rack(rack, self.ruleset, "racks") or self.racks[player]

    def go_on(self, shuffle: Shuffle) -> Game:
        """The game from here, with the tiles that are not known dealt at random."""
        hidden, known = unseen_tiles(self.ruleset.tiles, self.board.tiles), []
        for rack in self.racks:
            known.append(without(rack, without(rack, hidden)))
            hidden = without(hidden, rack)
        bag, racks = list(hidden), []
        shuffle(bag)
        for rack, size in zip(known, self.sizes, strict=True):
            drawn = [bag.pop() for _ in range(min(size - len(rack), len(bag)))]
            racks.append(bytes(sorted([*rack, *drawn])))
        return Game(
            self.ruleset,
            self.board,
            tuple(racks),
            self.scores,
            bytes(bag),
            shuffle,
            self.to_move,
            self.countdown,
            self.out,
            self.exchanged,
        )

    def _play(self, player: int, notation: str) -> None:
        laid, before = lay_again(notation, self.board, self.ruleset), copy(self)
        before.sizes, before.racks, before._before_play = [*self.sizes], [*self.racks], None
        drawn = min(len(laid.used), self.in_bag)
        self.racks[player] = without(self.racks[player], laid.used)
        self.sizes[player] = max(self.sizes[player] + drawn - len(laid.used), 0)
        self.board, self._in_bag = laid.board_after, self.in_bag - drawn
        self._end_turn(player, "play")
        self._before_play = player, before

    def _withdraw(self, player: int) -> None:
        if not self._before_play or self._before_play[0] != player:
            raise BadTurnError(
                "It takes back a play, but the last turn was not this player's play."
            )
        before, out = self._before_play[1], self.out
        self.board, self.sizes, self._in_bag = before.board, before.sizes, before.in_bag
        self.racks[player], self.countdown = before.racks[player], before.countdown
        self.out, self._recorded_gains = before.out, {}
        self._end_withdrawn_turn(player, out, self.last_forfeit)

    def _settle(self, player: int, tiles: bytes, points: int) -> None:
        """A player loses by their own tiles, and gains by the others'."""
        self._recorded_gains[player] = points
        if points < 0:
            self.racks[player] = tiles[: self.ruleset.rack_size]
        elif points and len(self.racks) == 2:
            self.racks[player], self.racks[1 - player] = b"", tiles[: self.ruleset.rack_size]

    def _end_turn(self, player: int, kind: str) -> None:
        super()._end_turn(player, kind)
        self._before_play = None

    def _tiles(self, text: str) -> bytes:
        return bytes(sorted(read_tiles(text, self.ruleset.tiles, "tiles")))

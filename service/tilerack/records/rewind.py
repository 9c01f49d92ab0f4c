"""Takes a game back to an earlier turn, with whole racks, so that play can go on from there."""

from tilerack.formats.racks import read_rack
from tilerack.game.bag import unseen_tiles
from tilerack.game.rack import without
from tilerack.records.imported import ImportedGame
from tilerack.records.replay import Replay
from tilerack.records.saved import FORFEITS, MOVES, SavedGame, SavedTurn, lay_again

_WITH_A_RACK = (*MOVES, "lost_turn")


def cut(whole: Replay, count: int) -> SavedGame:
    """The first turns. In a record, the next one need not be that of the next player."""
    saved, seats = whole.saved.copy(), len(whole.saved["players"])
    saved["turns"] = turns = whole.turns[:count]
    after = whole.turns[count : count + 1]
    if after and after[0].get("recorded") and after[0]["type"] in MOVES:
        movers = [turn["player"] for turn in turns if turn["type"] in _WITH_A_RACK]
        first = movers[-1] + 1 if movers else 0
        skipped = [(first + n) % seats for n in range((after[0]["player"] - first) % seats)]
        gone = {turn["player"] for turn in turns if turn["type"] in FORFEITS}
        turns += [
            SavedTurn(player=seat, type="pass", score=0, notation="-", recorded=True)
            for seat in skipped
            if seat not in gone
        ]
    return saved


def deal(earlier: Replay, whole: Replay, count: int) -> None:
    """Gives a record its racks: first the tiles that it tells, before or later, and then others."""
    state, tiles = earlier.state, earlier.ruleset.tiles
    if not isinstance(state, ImportedGame) or state.outcome():
        return
    unseen, seats = unseen_tiles(tiles, state.board.tiles), len(state.racks)
    # Where a record has more of a tile than there are, the mover keeps theirs.
    for seat in ((state.to_move + n) % seats for n in range(seats)):
        told = _told_later(whole, count, seat), state.racks[seat]
        later, kept = (without(rack, without(rack, unseen)) for rack in told)
        rack = (later + without(kept, later))[: state.sizes[seat]]
        state.racks[seat], unseen = bytes(sorted(rack)), without(unseen, rack)
    state.racks = state.deduced_racks()
    dealt = earlier.game().racks
    # The racks are saved, so the game that is sent back is this one.
    state.racks, earlier.state = [*dealt], state
    racks = [*map(tiles.write, dealt)]
    recorded = [at for at, turn in enumerate(earlier.turns) if turn.get("recorded")]
    if recorded:
        earlier.turns[recorded[-1]] = earlier.turns[recorded[-1]] | {"racks": racks}
    else:
        earlier.saved["racks"] = racks


def _told_later(whole: Replay, count: int, seat: int) -> bytes:
    """A player draws nothing until their next move, so its rack is the one that they hold."""
    for turn, (board, _) in zip(whole.turns[count:], whole.before[count:], strict=True):
        if turn["player"] == seat and turn["type"] in _WITH_A_RACK:
            rack = read_rack(turn.get("rack", ""), whole.ruleset, "rack")
            if turn["type"] != "play":
                return rack
            used = lay_again(turn["notation"], board, whole.ruleset).used
            return used + without(rack, used)
    return whole.state.racks[seat]

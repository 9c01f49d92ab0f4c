"""An endgame's line, played turn by turn through `/check`."""

import pytest

from tests.client import CAT
from tests.minimax import late_game, request_for
from tests.whole_games import ENDINGS


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_a_line_ends_at_its_last_turn_with_its_spread(api, tilerack, ending):
    tables = (late_game(seed, ending, 0) for seed in range(6))
    requests = [request_for(table, game) for table, game in tables if game]
    assert requests
    for request in requests:
        for move in tilerack.analyze(**request, limit=2, effort=5)["moves"]:
            now, endgame = {k: v for k, v in request.items() if v is not None}, {}
            for play in move["line"]:
                assert "ending" not in endgame
                answer = api.post("/check", **now, play=play)
                endgame = answer["endgame"]
                now = answer["after"] | {"rack": endgame["opponent_rack"]}
                now |= {k: endgame[k] for k in ("scoreless_turns", "turns_left") if k in endgame}
                now["scores"] = endgame["scores"][::-1]
            last_movers_lead = endgame["scores"][0] - endgame["scores"][1]
            assert "ending" in endgame
            assert last_movers_lead * (1 if len(move["line"]) % 2 else -1) == move["spread"]


def test_there_is_no_endgame_while_the_bag_has_tiles(api):
    assert "endgame" not in api.post("/check", board=CAT, rack="S", play="8G CATS", scores=[1, 2])

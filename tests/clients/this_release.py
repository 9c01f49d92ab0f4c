"""What a client that openapi-python-client made from today's contract can do as well."""

import sys

from client import Client, models
from client.api.boards import analyze, check, game, review
from client.api.puzzles import wheel

client = Client(sys.argv[1])
for play, kind in ("8D QUITE", models.LegalVerdict), ("8H QZ", models.IllegalVerdict):
    verdict = check.sync(client=client, body=models.CheckRequest(play=play))
    assert isinstance(verdict, kind)
    assert isinstance(verdict.move, models.PlayMove)

request = models.AnalyzeRequest(rack="RETAINS", effort=5, plays=["pass"])
analysis = analyze.sync(client=client, body=request)
assert isinstance(analysis.moves[0], models.WeighedPlay)
assert isinstance(analysis.plays[0], models.WeighedPass)

state = game.sync(client=client, body=models.GameRequest(players=["Ann", "Bo"], seed="1"))
action = models.Action.from_dict({"bot": 8})
state = game.sync(client=client, body=models.GameRequest(game=state.game, action=action))
reviewed = review.sync(client=client, body=models.ReviewRequest(game=state.game))
assert [turn.rank for turn in reviewed.turns] == [1]
assert len(wheel.sync(client=client, seed="1").letters) == 6

later = {"status": 422, "title": "", "detail": "", "code": "from_a_later_release"}
for model in models.Problem, models.Notice, models.Reason:
    assert model.from_dict(later).code == "from_a_later_release"

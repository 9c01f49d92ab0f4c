"""Uses a client that openapi-python-client made from openapi.yaml."""

import base64
import sys
from io import BytesIO
from pathlib import Path

from client import Client, models
from client.api.boards import (
    analyze,
    board,
    check,
    draw,
    game,
    review,
    screenshot,
    solve,
    solve_batch,
)
from client.api.grids import grid_blocks, grid_place, grid_scan, grid_solve
from client.api.puzzles import bee, wheel
from client.api.service import ruleset, rulesets, wordlists
from client.api.words import anagrams, word, words
from client.types import File

client = Client(sys.argv[1])


def post(route, request, **fields):
    return route.sync(client=client, body=request.from_dict(fields))


found = words.sync(client=client, letters="eeexys", min_=4)
assert [word.word for word in found.words] == ["YEXES", "EXES", "EYES", "SEXY"]
assert word.sync("care", client=client).valid
assert ["SILENT"] in anagrams.sync(client=client, letters="listen").anagrams

solved = solve.sync(client=client, body=models.SolveRequest(rack="RETAINS", limit=1))
assert solved.moves[0].score == 66
assert post(solve, models.SolveRequest, board=solved.after.board, rack="QI").moves[0].tiles
assert post(solve, models.SolveRequest, rack="UUVVWWQ", rank_by="equity").moves[0].exchanged
assert post(solve_batch, models.BatchRequest, requests=[{"rack": "QI"}]).results[0].moves

assert post(check, models.CheckRequest, play="8D QUITE").after.board[7] == "...QUITE......."
assert post(check, models.CheckRequest, play="8A CAT").reason.code == "misses_start"
assert post(check, models.CheckRequest, play="8H QZ").invalid_words == ["QZ"]
assert post(board, models.BoardRequest, rack="QQ").warnings[0].code == "too_many_copies"
assert post(draw, models.DrawRequest, seed=7, racks=[""]).bag == 93

assert post(grid_scan, models.GridScanRequest, grid=["CAT"], min=3).words[0].word == "CAT"
assert post(grid_place, models.GridPlaceRequest, block="T", col=2).row == 19
assert post(grid_solve, models.GridSolveRequest, block="T").moves[0].placement.col == 0
assert len(grid_blocks.sync(client=client, seed="a").blocks) == 10

assert "english" in [served.name for served in wordlists.sync(client=client).wordlists]
assert "wwf" in [served.name for served in rulesets.sync(client=client).rulesets]
assert ruleset.sync("classic", client=client).rack_size == 7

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
assert bee.sync(client=client, seed="1").words[0].pangram

picture = Path(sys.argv[2]).read_bytes()
for body in File(BytesIO(picture)), models.ScreenshotRequest(base64.b64encode(picture).decode()):
    position = screenshot.sync(client=client, body=body, wordlist="common").position
    assert (position.ruleset, position.wordlist) == ("wwf", "common")
    assert post(solve, models.SolveRequest, **position.to_dict()).moves

later = {"status": 422, "title": "", "detail": "", "code": "from_a_later_release"}
for model in models.Problem, models.Notice, models.Reason:
    assert model.from_dict(later).code == "from_a_later_release"

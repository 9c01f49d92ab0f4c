"""What mypy must accept and reject. Strict mypy fails on an `ignore` that hides no error."""

from typing import assert_type

from tilerack import Tilerack
from tilerack.types import (
    After,
    ExchangeMove,
    IllegalVerdict,
    LegalVerdict,
    PlayMove,
    ReasonCode,
    SolveRequest,
)

tilerack = Tilerack()


def requests(rows: list[str], cells: list[list[str | None]], limit: int | None) -> None:
    tilerack.solve(board=rows, rack=("A", "B"), limit=limit, cgp=None)
    tilerack.solve(board=cells, rack="A", at={"row": 7, "col": 7}, rank_by="equity")
    tilerack.solve(rack="A", wordlist={"words": rows}, ruleset={"bingo": {"7": 35}})
    tilerack.solve(rack="A", ruleset=tilerack.ruleset("wwf"))
    tilerack.draw(seed=7, racks=tilerack.draw(seed="a", racks=rows)["racks"])
    tilerack.words(guess=rows, sort="-score")
    tilerack.word("care", wordlist="common")
    request: SolveRequest = {"rack": "RETAINS"}
    tilerack.solve(**request)


def mistakes() -> None:
    tilerack.solve(rak="A")  # type: ignore[call-overload]
    tilerack.solve(limit="ten")  # type: ignore[call-overload]
    tilerack.solve(rack="A")["mvoes"]  # type: ignore[typeddict-item]
    tilerack.solve(rack="A", at={"row": 7})  # type: ignore[call-overload]
    tilerack.words(sort="size")  # type: ignore[call-overload]
    tilerack.check(rack="A")  # type: ignore[call-arg]
    tilerack.check(play=None)  # type: ignore[arg-type]
    assert tilerack.board()["warnings"][0]["code"] != "disconected"  # type: ignore[comparison-overlap]


def type_narrows_a_move() -> None:
    move = tilerack.solve(rack="A")["moves"][0]
    assert_type(move["score"], int)
    move["word"]  # type: ignore[typeddict-item]
    if move["type"] == "play":
        assert_type(move, PlayMove)
        tilerack.check(play={"tiles": move["tiles"]})
    elif move["type"] == "exchange":
        assert_type(move, ExchangeMove)


def legal_narrows_a_verdict() -> None:
    verdict = tilerack.check(play="8D QUITE")
    verdict["reason"]  # type: ignore[typeddict-item]
    if verdict["legal"]:
        assert_type(verdict, LegalVerdict)
    else:
        assert_type(verdict, IllegalVerdict)
        assert_type(verdict["reason"]["code"], ReasonCode)


def answers_go_into_the_next_call() -> None:
    if after := tilerack.solve(rack="RETAINS")["after"]:
        assert_type(after, After)
        tilerack.solve(**after, limit=1)
        tilerack.check(**after, play="8D QUITE")
        tilerack.board(**after)
        after["rack"] = "QI"
    drop = tilerack.grid_solve(block="TS")["moves"][0]
    tilerack.grid_place(**drop["placement"], block="TS")

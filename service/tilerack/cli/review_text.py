"""A review for people: the worst turns, then every turn, and then each player's summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.cli.printing import columns, printable
from tilerack.errors import plural
from tilerack.queries.review import worst_first

if TYPE_CHECKING:
    from tilerack import types


def review_text(answer: types.ReviewAnswer) -> str:
    names = [printable(player["name"]) for player in answer["players"]]
    worst = {number for player in answer["players"] for number in player["worst"]}
    slips = worst_first([each for each in answer["turns"] if each["turn"] in worst])
    players = zip(answer["players"], names, strict=True)
    summaries = [
        _summary(each, name) for each, name in players if each["turns"] or each["unjudged"]
    ]
    parts = [
        *(_explained(each, names[each["player"]]) for each in slips),
        "\n".join(_table(answer["turns"], names)),
        "\n".join(summaries) or "There are no turns to review.",
    ]
    return "\n\n".join(parts)


def _explained(turn: types.ReviewedTurn, name: str) -> str:
    cost = plural(round(turn["loss"]), "point")
    if "win_loss" in turn:
        cost = f"{100 * turn['win_loss']:.0f}% of the chance of winning"
    heading = (
        f"Turn {turn['turn']}, {turn['verdict']}: {name} held {turn['rack']} and"
        f" {_deed(turn['played'])}, which cost {cost}. Best was {turn['best']['notation']}."
    )
    return "\n".join([heading, *(f"  {reason['detail']}" for reason in turn["reasons"])])


def _deed(move: types.ReviewedMove) -> str:
    if not move["notation"].startswith("-"):
        return f"played {move['notation']}"
    return f"exchanged {move['notation'][1:]}" if move["notation"][1:] else "passed"


def _table(turns: list[types.ReviewedTurn], names: list[str]) -> list[str]:
    has_wins = any("win" in each["played"] for each in turns)

    def cells(move: types.ReviewedMove) -> list[object]:
        win = [f"{100 * move['win']:.0f}%" if "win" in move else ""]
        return [move["notation"], move["score"], *(win if has_wins else [])]

    header: list[object] = ["score", *(["win"] if has_wins else [])]
    rows = [
        ["turn", "player", "rack", "played", *header, "verdict", "rank", "loss", "best", *header]
    ]
    for each in turns:
        best = cells(each["best"]) if each["rank"] > 1 else [""] * (1 + len(header))
        verdict = [each["verdict"] or "partial rack", each["rank"], f"{each['loss']:.1f}"]
        who = [each["turn"], names[each["player"]], each["rack"]]
        rows.append([*who, *cells(each["played"]), *verdict, *best])
    return columns(rows)


def _summary(player: types.ReviewedPlayer, name: str) -> str:
    verdicts, cost = player["verdicts"], f"{player['loss']:.1f} points"
    if "win_loss" in player:
        cost = f"{100 * player['win_loss']:.0f}% of the chance of winning and {cost}"
    counts = ", ".join(f"{verdict} {count}" for verdict, count in verdicts.items() if count)
    text = (
        f"{name} lost {cost} in {plural(sum(verdicts.values()), 'turn')}, and missed"
        f" {plural(player['missed_bingos'], 'bingo')}."
    )
    text += f" Verdicts: {counts}." * bool(counts)
    return text + f" {plural(player['unjudged'], 'turn')} could not be judged." * bool(
        player["unjudged"]
    )

"""`tilerack train`: leave values, the chances of winning and an evaluator, by self-play."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from tilerack.analysis.evaluator import files as evaluators
from tilerack.analysis.evaluator import win_model
from tilerack.analysis.evaluator.model import Model
from tilerack.catalog.catalog import Catalog
from tilerack.catalog.fit import playable
from tilerack.cli.progress import progress_bar
from tilerack.errors import usage_error
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leave_files import write_parts, write_whole
from tilerack.settings import Settings
from tilerack.training import leaves
from tilerack.training.evaluator import FEWEST_GAMES, train_evaluator
from tilerack.training.wins import learn_win_model
from tilerack.work.machine import usable_cpus

_EVALUATOR_GAMES_A_GAME = 10


def train(arguments: Namespace, settings: Settings) -> None:
    catalog, seed, games = Catalog(settings), arguments.seed, arguments.evaluator_games
    named = arguments.wordlist or catalog.default_wordlist, arguments.ruleset
    pairing = catalog.pairing(*named, catalog.new_budget())
    wordlist, ruleset = pairing.lexicon.name, playable(pairing.ruleset)
    if settings.leaves is None or not os.access(settings.leaves, os.W_OK):
        raise usage_error("Name a writable folder for the result with --leaves DIR.")
    if games is None:
        games = _EVALUATOR_GAMES_A_GAME * arguments.games
        games *= games >= FEWEST_GAMES
    if arguments.games < 1 or games < arguments.evaluator_only:
        flag = "--games" if arguments.games < 1 else "--evaluator-games"
        raise usage_error(f"{flag} must be at least 1.")
    kept = catalog.leaves.own_file(wordlist, ruleset) if arguments.evaluator_only else None
    stem = settings.leaves / (kept or f"{wordlist}.{ruleset.name}")
    path = Path(f"{stem}{evaluators.SUFFIX}.gz")
    names = f"--wordlist {shlex.quote(wordlist)} --ruleset {shlex.quote(ruleset.name)}"
    if not arguments.evaluator_only:
        note = f"tilerack train {names} --games {arguments.games} --seed {seed}"
        model = _train_leaves(pairing, arguments.games, seed, stem, note)
        path.unlink(missing_ok=True)  # It was for the leave values that have just been replaced.
    elif kept:
        note = f"tilerack train {names} --evaluator-only --seed {seed}"
        model = catalog.leaves.model(wordlist, ruleset, [])
    else:
        raise usage_error(
            f"There are no leave values named {stem.name}. Leave out --evaluator-only."
        )
    if games:
        with progress_bar("Training") as progress:
            evaluator = train_evaluator(pairing, model, games, seed, usable_cpus(), progress)
        note += f" --evaluator-games {games}"
        write_whole(path, evaluators.write_evaluator(evaluator, ruleset.tiles, note))
        print(f"Wrote an evaluator to {path}")


def _train_leaves(pairing: Pairing, games: int, seed: int, stem: Path, note: str) -> Model:
    if (plain := Path(f"{stem}.csv")).exists():
        raise usage_error(f"{plain} already holds values for these. Move it away first.")
    with progress_bar("Training") as progress:
        if not (parts := leaves.train(pairing, games, seed, usable_cpus(), progress)):
            detail = "Nothing was learned. It takes more --games, or a bag that outlasts a turn."
            raise usage_error(detail)
        table = leaves.table_of(parts)
        chances = learn_win_model(pairing, table, games, seed, usable_cpus(), progress)
    write_whole(wins := Path(f"{stem}{win_model.SUFFIX}"), win_model.write_win_model(chances, note))
    write_parts(path := Path(f"{plain}.gz"), parts, pairing.ruleset.tiles, note)
    print(f"Wrote {len(parts):,} values to {path}")
    print(f"Wrote the chances of winning to {wins}")
    return Model(table, chances)

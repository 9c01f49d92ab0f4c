"""Finds and loads leave values, with the table of winning chances and the evaluator beside them."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from tilerack import bundled
from tilerack.analysis.evaluator import files as evaluators
from tilerack.analysis.evaluator.win_model import SUFFIX, WinModel, read_win_model
from tilerack.catalog.background import CachedFile
from tilerack.catalog.folders import files_in, name_of, named_files
from tilerack.files.text import bad_file, read_bytes
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon import cache
from tilerack.moves.leave_files import compile_values, key_of_values
from tilerack.settings import Settings
from tilerack.work.progress import Progress, no_progress


class LeaveFile(CachedFile):
    def __init__(
        self, wordlist: str, ruleset: Ruleset, path: Path, folder: Path, wins_path: Path | None
    ) -> None:
        self.wordlist, self.ruleset, self.wins_path = wordlist, ruleset, wins_path
        self.is_bundled = path.parent == bundled.LEAVES
        self.has_operators_part = not self.is_bundled
        self._path, self._in_cache = path, (folder, f"leaves-{wordlist}.{ruleset.name}")
        self._sections: cache.Sections | None = None
        self.evaluator_path: Path | None = None
        self.win_model: WinModel | None = None  # These two once it is loaded.
        self.evaluator: evaluators.Evaluator | None = None

    @property
    def is_compiled(self) -> bool:
        key = key_of_values(read_bytes(self._path), self.ruleset.tiles)
        return cache.file_of(*self._in_cache, key).exists()

    def load(self, progress: Progress = no_progress) -> cache.Sections:
        if self._sections is None:
            data, tiles = read_bytes(self._path), self.ruleset.tiles
            build = partial(compile_values, data, self._path, tiles)
            self.win_model = read_win_model(self.wins_path) if self.wins_path else None
            if self.evaluator_path:
                self.evaluator = evaluators.read_evaluator(self.evaluator_path, tiles)
            self._sections = self.sections(*self._in_cache, key_of_values(data, tiles), build)
        return self._sections


class TrainedFiles:
    """Files are named WORDLIST.RULESET.csv. An operator's replaces a bundled one of its name."""

    def __init__(
        self, settings: Settings, wordlists: Iterable[str], rulesets: Mapping[str, Ruleset]
    ) -> None:
        # The lists that the bundled values were trained on are mostly not served.
        names = [path.name.partition(".")[0] for path in files_in(bundled.LEAVES)]
        pairs = {f"{w}.{r}": (w, rulesets[r]) for w in {*wordlists, *names} for r in rulesets}
        self.files: dict[str, LeaveFile] = {}
        for folder in filter(None, [bundled.LEAVES, settings.leaves]):
            beside = {name_of(path, [SUFFIX]): path for path in files_in(folder)}
            for name, path in named_files(folder, [".csv"], [SUFFIX], [evaluators.SUFFIX]).items():
                if name not in pairs:
                    detail = "name it WORDLIST.RULESET.csv, for a served list and ruleset."
                    raise bad_file(path, detail)
                self.files[name] = LeaveFile(*pairs[name], path, settings.cache, beside.get(name))
            self._attach_evaluators(folder)
            if folder is bundled.LEAVES:
                self.english = [f for f in self.files.values() if f.wordlist == "english"]
                english = {file.ruleset: file.evaluator_path for file in self.english}
                for file in self.files.values():  # The English lists differ too little to matter.
                    file.evaluator_path = english.get(file.ruleset)

    def _attach_evaluators(self, folder: Path) -> None:
        """One goes with the leave values of its name, in its own folder or among the bundled."""
        for path in files_in(folder):
            if name := name_of(path, [evaluators.SUFFIX]):
                if name not in self.files:
                    raise bad_file(path, f"it needs the leave values {name}.csv beside it.")
                self.files[name].evaluator_path = path
                self.files[name].has_operators_part |= folder is not bundled.LEAVES

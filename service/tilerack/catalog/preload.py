"""What a server loads before it answers, and what it leaves to be compiled meanwhile."""

import logging
import os

from tilerack.catalog.background import CachedFile, compile_in_background
from tilerack.catalog.catalog import Catalog
from tilerack.catalog.served_list import ServedList
from tilerack.errors import plural
from tilerack.work.progress import Progress, no_progress

log = logging.getLogger(__name__)


def preload(catalog: Catalog, progress: Progress = no_progress) -> None:
    """An operator's files are all read now, so that a bad one stops start-up."""
    catalog.wordlist(catalog.default_wordlist).load(progress)
    can_share = os.access(catalog.settings.cache, os.W_OK)
    later: list[CachedFile] = []
    for file in *catalog.leaves.in_use(), *catalog.wordlists.values():
        can_wait = file.is_bundled and not file.has_operators_part
        if can_share and can_wait and not file.is_compiled:
            later.append(file)
        elif isinstance(file, ServedList):
            _load_and_report(file, progress)
        else:
            file.load()
    # Backwards, so as to share the work with a request for all the lists, which goes forwards.
    compile_in_background(later[::-1])


def _load_and_report(served: ServedList, progress: Progress) -> None:
    lexicon = served.load(progress)
    kept, skipped = plural(len(lexicon), "word"), plural(lexicon.report["skipped"], "line")
    log.info("Loaded %s: %s, %s skipped", served.name, kept, skipped)
    for note in () if served.is_bundled else lexicon.report["notes"]:
        log.warning("%s: %s", served.name, note)

"""Writes a language's word list and its side files."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from tilerack.catalog.own_ruleset import own_ruleset
from tilerack.files.text import bad_file
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import Ruleset
from tilerack.languages.entries import ListedWord, alphabet_of, entries
from tilerack.languages.hunspell import Hunspell
from tilerack.languages.language import Language
from tilerack.languages.ratings import FAMILIAR
from tilerack.languages.sources import copy_licences, credits_of
from tilerack.languages.vocabulary import Vocabulary
from tilerack.lexicon.reading.options import ListOptions
from tilerack.work.progress import Progress


def names_of_files(language: Language) -> list[str]:
    """The list comes last, since a server takes no notice of the others until it is there."""
    return [language.name, f"{language.name}.toml", f"{language.name}.tsv"]


def write_list(
    language: Language, folder: Path, rulesets: Mapping[str, Ruleset], progress: Progress
) -> list[str]:
    """Returns what its user should know about it."""
    side, settings, table = (folder / name for name in names_of_files(language))
    progress("reading the dictionary", 0)
    path = language.dictionary
    hunspell = Hunspell(path, language.unused_flags.split()) if path else None
    vocabulary = Vocabulary(language, hunspell, progress)
    if path and not vocabulary.bases:
        raise bad_file(path, "it has no words but names and abbreviations.")
    if hunspell and not language.offensive:
        language = replace(language, offensive=hunspell.never_suggested)

    progress("rating", 0.8)
    options: dict[str, object] = {"language": language.code}
    notes = []
    if any(ruleset.language == language.code for ruleset in rulesets.values()):
        tiles = own_ruleset(ListOptions(settings, language.code), rulesets).tiles
        alphabet = tiles.alphabet
    else:
        options["alphabet"] = letters = " ".join(alphabet_of(vocabulary.bases))
        alphabet = Alphabet.of_any_case(letters.split())
        notes.append(f"No ruleset has this language, so its letters were taken to be: {letters}.")
    found, slurs = entries(language, vocabulary, alphabet)

    progress("writing", 0.95)
    copy_licences(path, side / "licences")
    _write_table(table, found, has_ratings=bool(vocabulary.frequencies))
    if vocabulary.frequencies:
        options["familiar"] = FAMILIAR
    else:
        notes.append("No word frequencies are known for this language, so it has no ratings.")
    # The slurs are named too, so that one is marked if another list adds it back.
    if marked := sorted([*slurs, *(entry.word for entry in found if entry.is_offensive)]):
        options["offensive"] = f"{side.name}/offensive.txt"
        (side / "offensive.txt").write_text("".join(f"{word}\n" for word in marked), "utf-8")
    if not marked:
        notes.append(f"No word is marked as offensive. Name a file of them in {settings.name}.")
    elif hunspell and language.offensive is hunspell.never_suggested:
        notes.append(
            "The words marked as offensive are those that the dictionary never suggests."
            f" Check them in {options['offensive']}."
        )
    if not vocabulary.is_complete:
        notes.append("It has too many inflections to list, so it has those that are in use.")
    options["credits"] = credits_of(
        language, has_frequencies=bool(vocabulary.frequencies), has_lemmas=vocabulary.has_lemmas
    )
    # TOML's strings, numbers and arrays are written as JSON's are.
    lines = (f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in options.items())
    settings.write_text("".join(lines), "utf-8")
    return notes


def _write_table(path: Path, found: list[ListedWord], *, has_ratings: bool) -> None:
    with path.open("w", encoding="utf-8") as table:
        table.write("word\trating\tbase\n" if has_ratings else "word\tbase\n")
        for word, rating, base, _ in found:
            rated = f"{word}\t{rating}" if has_ratings else word
            table.write(f"{rated}\n" if base == word else f"{rated}\t{base}\n")

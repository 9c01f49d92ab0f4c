"""Writes a language's word list and its side files."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from tilerack.catalog.own_ruleset import own_ruleset
from tilerack.files.text import bad_file
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import Ruleset
from tilerack.languages.entries import ListedWord, entries
from tilerack.languages.hunspell import Hunspell
from tilerack.languages.hunspell_files import HunspellFiles
from tilerack.languages.language import Language
from tilerack.languages.letters import alphabet_of, apostrophe_as_letter, is_word, spelling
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
    has_tiles = any(ruleset.language == language.code for ruleset in rulesets.values())
    hunspell = None
    if path:
        files = HunspellFiles(path)
        if not has_tiles:  # Too many letters are refused before the slow work.
            stems = [stem for stem in map(spelling, files.stems) if stem == stem.lower()]
            alphabet_of([*filter(is_word, stems)], language.code, path)
        hunspell = Hunspell(files, language.unused_flags.split(), language.has_apostrophe)
    vocabulary = Vocabulary(language, hunspell, progress)
    if path and not vocabulary.bases:
        raise bad_file(path, "it has no words but names and abbreviations.")
    if hunspell and not language.offensive:
        language = replace(language, offensive=hunspell.never_suggested)

    progress("rating", 0.8)
    options: dict[str, object] = {"language": language.code}
    notes = []
    if has_tiles or not path:
        tiles = own_ruleset(ListOptions(settings, language.code), rulesets).tiles
        alphabet = tiles.alphabet
    else:
        options["alphabet"] = letters = " ".join(alphabet_of(vocabulary.bases, language.code, path))
        alphabet = Alphabet.of_any_case(letters.split())
        notes.append(f"No ruleset has this language, so its letters were taken to be: {letters}.")
    found, slurs = entries(language, vocabulary, alphabet)
    if path and not found:
        raise bad_file(path, "none of its words can be spelt with two or more of its letters.")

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
        (side / "offensive.txt").write_text(apostrophe_as_letter("\n".join([*marked, ""])), "utf-8")
    if not marked:
        notes.append(f"No word is marked as offensive. Name a file of them in {settings.name}.")
    elif hunspell and language.offensive is hunspell.never_suggested:
        notes.append(
            "The words marked as offensive are those that the dictionary never suggests."
            f" Check them in {options['offensive']}."
        )
    if hunspell:
        notes += _what_it_lacks(language, hunspell, vocabulary, side)
    options["credits"] = credits_of(
        language, has_frequencies=bool(vocabulary.frequencies), has_lemmas=vocabulary.has_lemmas
    )
    # TOML's strings, numbers and arrays are written as JSON's are.
    lines = (f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in options.items())
    settings.write_text("".join(lines), "utf-8")
    return notes


def _what_it_lacks(
    language: Language, hunspell: Hunspell, vocabulary: Vocabulary, side: Path
) -> list[str]:
    notes = []
    if not vocabulary.is_complete:
        is_known = vocabulary.frequencies or vocabulary.has_lemmas
        kept = "those that are in use" if is_known else "only the dictionary's stems"
        notes.append(f"It has too many inflections to list, so it has {kept}.")
    if language.is_ready_made:
        return notes
    if hunspell.has_compounds:
        notes.append("The dictionary joins words into compounds without end. Most are left out.")
    if hunspell.parts_words:
        notes.append("Affixes with a hyphen, an apostrophe or a dot make two words, so are unused.")
    if counts := vocabulary.left_out.write(side / "left-out.txt"):
        notes += [f"These words are left out, and named in {side.name}/left-out.txt:", *counts]
    return notes


def _write_table(path: Path, found: list[ListedWord], *, has_ratings: bool) -> None:
    with path.open("w", encoding="utf-8") as table:
        table.write("word\trating\tbase\n" if has_ratings else "word\tbase\n")
        for word, rating, base, _ in found:
            rated = f"{word}\t{rating}" if has_ratings else word
            table.write(
                apostrophe_as_letter(f"{rated}\n" if base == word else f"{rated}\t{base}\n")
            )

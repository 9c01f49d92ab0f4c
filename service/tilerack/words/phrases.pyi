from tilerack.work.meter import Meter

def find_phrases(
    words: list[bytes], letters: bytes, blanks: int, most_words: int, page: range, meter: Meter
) -> list[list[int]]: ...

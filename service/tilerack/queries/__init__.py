"""One function for each route, named as its method is, and shared by every way in.

Each takes its request from `contract.checked`, turns its text into values, searches, and
returns its answer from `tilerack.types`, ready for orjson. Both are imported only for mypy, since
building them would slow the start of every command. Where a kernel has written a list as JSON
already, the answer holds it as a `Fragment`, cast to what it will be read as.
"""

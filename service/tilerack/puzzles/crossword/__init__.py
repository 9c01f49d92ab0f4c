"""Fills crosswords.

`runs.pyx` keeps each run's words and each cell's letters in step with each other, and `search.pyx`
searches over the cells' letters. Any fill is easy to find, so `filling.py` spends most of the
effort on making it familiar. `blocks.pyx` designs a grid, `tightness.pyx` tells it which parts
would be hard to fill, and `themes.py` puts given words in one.
"""

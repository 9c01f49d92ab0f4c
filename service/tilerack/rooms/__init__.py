"""Live rooms for the falling-block game: a second program, since rooms have state.

`server` runs the program, `routes` has the routes, and `connection` one player's socket. `lobby`
finds rooms by their codes, `room` has the seats, and `match` is refereed by the service's own grid
operations. They all run on one event loop.
"""

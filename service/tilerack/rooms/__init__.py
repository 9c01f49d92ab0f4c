"""Live rooms for the falling-block game: a second program, since rooms have state.

`server` has the routes, and `connection` one player's socket. `lobby` finds rooms by their codes,
`room` has the seats, and `match` is one game, refereed by the service's own grid operations.
Everything runs on one event loop, and only `server` and `connection` ever wait.
"""

"""The HTTP service, and the contract that every request is held to."""

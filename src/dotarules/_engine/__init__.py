"""The mutable state of one game, and the changes that cards make to it."""

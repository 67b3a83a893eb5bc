"""A whole game: its set-up, its log, and the ways to start one from data."""

"""JSON and TOML: games and their parts, and the files in which cards are typed."""

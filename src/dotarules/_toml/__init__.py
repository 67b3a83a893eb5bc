"""Pack files. The parser is slow to import, so this loads on first use."""

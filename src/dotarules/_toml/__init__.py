"""Pack files. The parser and cattrs are slow to import, so this loads on first use."""

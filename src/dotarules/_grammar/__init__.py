"""Languages, and the joining of clauses into sentences. It knows no card and no game."""

"""Sentences. The English is in the code, and each other language is one file in ``locale/``."""

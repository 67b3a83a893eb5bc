"""The Python half of the play and workshop pages. It runs in Pyodide, in a worker."""

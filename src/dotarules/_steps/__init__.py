"""The picks and the eight steps. Each module holds one step's legality and its resolution."""

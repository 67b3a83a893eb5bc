"""The picks and the eight steps. Each step says what is legal in it, and what an action does."""

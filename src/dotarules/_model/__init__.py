"""The values that every layer shares, and the roles that a card's parts can have."""

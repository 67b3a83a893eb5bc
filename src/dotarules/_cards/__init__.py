"""The four kinds of card, and the catalog that holds them."""

"""Finding packs and turning what they offer into a catalog."""

"""Bots, simulation, reports and the ``dotarules`` command."""

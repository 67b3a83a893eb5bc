"""Legends. Dota's names are Valve's; the numbers and the Spanish names are ours."""

from importlib.resources import files

import dotarules as dr

cards = dr.read_pack(files(__name__) / "cards")

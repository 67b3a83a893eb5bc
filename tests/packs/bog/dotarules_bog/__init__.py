from pathlib import Path

import dotarules as dr

cards = dr.read_pack(Path(__file__).with_name("cards.toml"))

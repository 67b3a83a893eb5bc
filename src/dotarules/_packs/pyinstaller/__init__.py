"""What PyInstaller needs to know. It finds this through the ``pyinstaller40`` entry point."""

import os


def hook_dirs() -> list[str]:
    return [os.path.dirname(__file__)]

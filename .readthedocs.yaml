version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.13"
    nodejs: "22"
  jobs:
    install:
      # --group needs pip 25.1. The paths supply the group's own packages, which are not on PyPI.
      - python -m pip install --upgrade "pip>=25.1"
      - python -m pip install --group docs ".[testing]" ./plugins/bots ./plugins/frostbite ./plugins/legends "./plugins/lab[sphinx]"
      # Pyodide and the bundler, for the play and workshop pages.
      - npm ci --prefix docs/_app

sphinx:
  configuration: docs/conf.py
  fail_on_warning: true

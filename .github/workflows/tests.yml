# The README's test command, on each system.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        # 3.11 gets the oldest PySide6 that is supported, and 3.13 the newest.
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install Qt's system libraries and the tests' tools
        if: runner.os == 'Linux'
        # With no terminal, run.py would only name the libraries.
        run: >-
          sudo "$(command -v python)" -B -c 'import run;
          run.prepare_system("appstream", "desktop-file-utils", "xdotool", "xvfb")'
      - run: python run.py --test

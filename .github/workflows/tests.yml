# The README's test command, word for word, in each shell that it is given for.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.shell }} on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, shell: bash }
          - { system: macos-latest, shell: zsh }
          - { system: windows-latest, shell: powershell }
          - { system: windows-latest, shell: cmd }
    env:
      PY_PYTHON: "3.13" # which Python Windows' py starts
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      # Elsewhere, the tests that need Octave skip.
      - if: runner.os == 'Linux'
        run: sudo apt-get update -q && sudo apt-get install -qy --no-install-recommends octave

      - if: matrix.shell == 'bash'
        shell: bash
        run: python3 -m venv .venv && .venv/bin/pip install -e '.[test]' && .venv/bin/pytest -n auto
      - if: matrix.shell == 'zsh'
        shell: zsh {0}
        run: python3 -m venv .venv && .venv/bin/pip install -e '.[test]' && .venv/bin/pytest -n auto
      - if: matrix.shell == 'powershell'
        shell: powershell # 5.1, which comes with Windows
        run: cmd /c "py -m venv .venv && .venv\Scripts\pip install -e .[test] && .venv\Scripts\python -m pytest -n auto"
      - if: matrix.shell == 'cmd'
        shell: cmd
        run: cmd /c "py -m venv .venv && .venv\Scripts\pip install -e .[test] && .venv\Scripts\python -m pytest -n auto"

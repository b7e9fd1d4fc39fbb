name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      SIMULATOR_NEEDS_BROWSER: ${{ matrix.system == 'ubuntu-latest' && '1' || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: The README's test command
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -e ".[dev]" && .venv/bin/pytest -n auto
      - name: The README's test command for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          python -m venv .venv
          .\.venv\Scripts\pip install -e ".[dev]"
          .\.venv\Scripts\pytest -n auto
      - name: The types and style of the explorer's page
        if: runner.os == 'Linux'
        run: .ci/page

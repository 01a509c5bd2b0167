name: CI

# A pull request's code runs here, so the job holds no secrets and can write nothing.
on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.head_ref || github.sha }}
  cancel-in-progress: true

jobs:
  check:
    name: Lint, test and verify (Python ${{ matrix.python }})
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # To tell which problems changed.
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - run: bash .ci/run
        env:
          CI_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}

  pythons:
    name: Right solutions are accepted (${{ matrix.kind }})
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        kind: [oldest, newest, lowest-dependencies, uv, conda-openblas, conda-mkl]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: startsWith(matrix.kind, 'conda')
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: PATH="$RUNNER_TEMP/bin:$PATH" make pythons ARGS=${{ matrix.kind }}

  systems:
    name: Right solutions are accepted (${{ matrix.system }}, Python ${{ matrix.python }})
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install .
      - run: python tests/pythons/check.py

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: python -m pip install uv
      - name: Lay out the course, as the README says
        run: uv run --no-dev course lab --copy-only
      - name: Release a handout
        run: uv run --no-dev course release --lang ko --lessons 1-4 --out handouts/week1
      - name: Open it as a student
        run: uv run course lab ~/my-course --copy-only
        working-directory: handouts/week1
      - name: Grade a solution
        run: uv run --no-dev course grade solutions/05_thresholds.ipynb --allow-unconfined
      - name: Run the tests and the notebooks
        # With CI set, a test fails for want of Chromium or nbgrader, which only .ci/run installs.
        run: env -u CI uv run pytest
        shell: bash

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian's Chromium is the browser under test.
    container: node:24-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The package is also installed under Node 20, which the check looks for on PATH.
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-24.04
    # Ubuntu has Chromium only as a snap.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    env:
      # The public puzzle sets are not ours to pass on.
      SPARKDOKU_DATA: none
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: /cache/sparkdoku/target
          key: ci-${{ hashFiles('Cargo.lock') }}
      - run: rustup component add clippy rustfmt && rustup target add wasm32-unknown-unknown
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo test --locked --workspace

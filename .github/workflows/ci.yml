name: CI

on:
  pull_request:
  workflow_call:
  schedule:
    - cron: "17 5 * * *"

permissions: {}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      # Windows has no tmux, so the TUI tests skip themselves there.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes tmux
      - if: runner.os == 'macOS'
        run: brew install tmux
      - name: Move to the newest pi
        if: github.event_name == 'schedule'
        run: pnpm update --latest "@earendil-works/*"
        env:
          PNPM_CONFIG_MINIMUM_RELEASE_AGE: "0"
      - run: pnpm check

  releasable:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: pnpm release:check "$BASE"
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
      - run: pnpm release:rehearse

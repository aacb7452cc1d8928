name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # The oldest system, so that the programs run on the most.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes libasound2-dev
      - run: rustup default 1.95 && rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist --output dist
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*

  other-systems:
    strategy:
      matrix:
        include:
          - { system: windows-latest, name: windows-x86_64, suffix: .exe }
          - { system: macos-latest, name: macos-aarch64, suffix: "" }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo build --locked --release --package sparkdoku --package sparkdoku-cli
      - name: Pack
        shell: bash
        env:
          FOLDER: sparkdoku-${{ matrix.name }}
          SUFFIX: ${{ matrix.suffix }}
        run: |
          mkdir dist "$FOLDER"
          cp "target/release/sparkdoku$SUFFIX" "target/release/sparkdoku-cli$SUFFIX" "$FOLDER"
          cp LICENSE-* assets/third-party.txt "$FOLDER"
          7z a "dist/$FOLDER.zip" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, other-systems]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

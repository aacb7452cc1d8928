name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # An older C library than the runner's, so that the programs run on more systems.
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install the tools
        run: |
          apt-get update
          apt-get install --yes build-essential curl git libasound2-dev lintian pkg-config zip
          curl --fail --silent --show-error --output /tmp/rustup.sh https://sh.rustup.rs
          sh /tmp/rustup.sh -y --profile minimal --default-toolchain 1.95 --target wasm32-unknown-unknown
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: cargo install --locked cargo-deb --version 3.8.0
      - run: cargo xtask dist --output dist
      - run: lintian --fail-on error,warning dist/*.deb
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo xtask dist --only macos --output dist
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo build --locked --release --package sparkdoku --package sparkdoku-cli
      - name: Pack
        shell: bash
        env:
          FOLDER: sparkdoku-windows-x86_64
        run: |
          mkdir dist "$FOLDER"
          cp target/release/sparkdoku.exe target/release/sparkdoku-cli.exe "$FOLDER"
          cp LICENSE-* assets/third-party.txt "$FOLDER"
          7z a "dist/$FOLDER.zip" "$FOLDER"
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

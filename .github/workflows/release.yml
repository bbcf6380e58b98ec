# For a tag, builds the command and the page, and attaches them to a release.
name: release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      COMMAND: chess${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      # An archive keeps the command executable, which a bare download would not.
      - run: tar -czf "chess-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$COMMAND"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: chess-*.tar.gz

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist/chess.html

  release:
    needs: [command, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

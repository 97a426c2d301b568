# A tag such as v1.2.3 builds every package, and attaches them to a draft release for a person to publish.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.arch }}
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        arch: [amd64, arm64, windows]
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names this version
        run: grep -F "project(heraldo VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/package --arch ${{ matrix.arch }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: dist/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: nayuki/QR-Code-generator
          ref: v1.8.0
          path: build-qrcodegen
      - run: scripts/packaging/macos/package build-qrcodegen
      - name: Check the port, the disk and the rules
        run: |
          build-macos/heraldo doctor
          build-macos/heraldo simulate --players 8 --games 5 --seed 1
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  release:
    needs: [debian, macos]
    # The other packages do not wait for a macOS build that has failed.
    if: ${{ !cancelled() && needs.debian.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum heraldo* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Heraldo ${GITHUB_REF_NAME#v}" \
            --generate-notes ./*

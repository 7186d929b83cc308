# A tag such as v1.0.0 builds the app on each system and drafts a release. A manual run only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is as new as its builder's, so use an old one.
          # As a container, it outlasts GitHub's runner images.
          - os: ubuntu-latest
            container: python:3.13-bookworm
            commands: dist/armorgui/armorgui
          - os: windows-latest
            commands: dist/armorgui/armorgui-cli.exe
          # An app is made for its builder's processor: Apple Silicon, then Intel.
          - os: macos-15
            commands: dist/armorgui.app/Contents/MacOS/armorgui
          - os: macos-15-intel
            commands: dist/armorgui.app/Contents/MacOS/armorgui
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Build
        run: python packaging/build.py
      - name: Save a sheet as PDF with the built app
        run: ${{ matrix.commands }} export resources/examples/02-inspector-hale.json sheet.pdf
      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: ls "dist/armorgui-${GITHUB_REF_NAME#v}"-*
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/armorgui-*
            dist/sources-*.txt
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Fetch the source of Qt and PySide6, which the LGPL has the release carry
        run: >-
          sort -u dist/sources-*.txt |
          xargs -n1 curl --fail --location --retry 3 --create-dirs --output-dir sources --remote-name
      - run: >-
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes
          --notes-file packaging/downloads.md dist/armorgui-* sources/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  LINUX_PACKAGES: >-
    xvfb xauth libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 desktop-file-utils nsis fontconfig strace xdotool

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.13" }
          - { os: ubuntu-24.04, python: "3.13", newest: true }
          - { os: windows-2025, python: "3.11" }
          - { os: macos-15, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install -y <<< "$LINUX_PACKAGES"
      - name: Test with the pinned libraries
        if: ${{ !matrix.newest }}
        run: |
          uv venv --python ${{ matrix.python }}
          uv pip install --requirements .ci/requirements.txt --editable .
          uv run --no-sync pytest
      - name: Test with the newest libraries
        if: matrix.newest
        run: uv run --python ${{ matrix.python }} pytest

  installer:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7

      - name: Require the tag to match the version
        if: github.ref_type == 'tag'
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" app/plainer/__init__.py

      - name: Build and try the Linux archive
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && xargs sudo apt-get install -y <<< "$LINUX_PACKAGES"
          packaging/linux/build.sh
          # Ubuntu lets only root make a network namespace.
          sudo packaging/linux/check.sh

      - name: Build and try the Windows installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          packaging/windows/build.ps1 -Check

      - name: Build and try the macOS disk image
        if: runner.os == 'macOS'
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          if [[ -n $MACOS_CERTIFICATE ]]; then
            keychain=$RUNNER_TEMP/signing.keychain-db
            password=$(uuidgen)
            base64 --decode <<< "$MACOS_CERTIFICATE" > "$RUNNER_TEMP/signing.p12"
            security create-keychain -p "$password" "$keychain"
            security set-keychain-settings -t 7200 "$keychain"
            security unlock-keychain -p "$password" "$keychain"
            security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
            security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
            security list-keychains -d user -s "$keychain"
          fi
          packaging/macos/build.sh
          packaging/macos/check.sh

      - uses: actions/upload-artifact@v5
        with:
          name: download-${{ matrix.os }}
          path: dist/Plainer-*
          if-no-files-found: error
          compression-level: 0
      - uses: actions/upload-artifact@v5
        if: runner.os == 'Windows'
        with:
          name: windows-screenshot
          path: build/windows/window.png

  pack:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - name: Build and try the sentence model's pack
        run: |
          uv venv --python 3.13
          uv pip install --requirements packaging/requirements.txt --editable .
          uv run --no-sync python packaging/sentence_pack.py
          PLAINER_HOME=$RUNNER_TEMP/offline uv run --no-sync plainer model install dist/Plainer-*.plainerpack
      - uses: actions/upload-artifact@v5
        with:
          name: download-pack
          path: dist/Plainer-*
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: [test, installer, pack]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum Plainer-* > SHA256SUMS.txt
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" Plainer-* SHA256SUMS.txt
          --verify-tag --title "Plainer ${GITHUB_REF_NAME#v}" --generate-notes

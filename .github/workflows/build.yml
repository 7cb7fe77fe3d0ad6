name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    name: Build and test on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, shell: bash }
          - { runner: macos-15, shell: bash }
          - { runner: windows-2022, shell: "msys2 {0}" }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Linux'
        run: source scripts/common.sh && install_build_tools
      - if: runner.os == 'macOS'
        run: brew install boost fmt icu4c libuv nlohmann-json uchardet utf8proc xbyak
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          pacboy: clang:p cmake:p ninja:p boost:p fmt:p icu:p libutf8proc:p libuv:p nlohmann-json:p uchardet:p zlib:p
      - if: runner.os == 'Windows'
        uses: actions/checkout@v7
        with:
          repository: herumi/xbyak
          ref: v6.68
          path: xbyak
      - if: runner.os == 'Windows'
        run: cp -r xbyak/xbyak "$MINGW_PREFIX/include"
      - run: cmake --preset release
      - run: cmake --build --preset release --parallel 3
      - run: ctest --preset release --parallel 3
      - run: cpack --config build/CPackConfig.cmake -B build/packages

  release:
    name: Make the downloads
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  download:
    name: Run the download for ${{ matrix.target }}
    needs: release
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, target: linux-arm64 }
          - { runner: macos-15, target: macos-arm64 }
          - { runner: macos-15-intel, target: macos-x86_64 }
          - { runner: windows-2022, target: windows-x86_64 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          sparse-checkout: tests/embedded
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - name: Check the signature, and run the GTP scripts
        run: |
          signature=$(cat tests/embedded/bench_signature.txt)
          cd dist
          cmake -E tar xf "$(find . -name '*-${{ matrix.target }}.zip' -o -name '*-${{ matrix.target }}.tar.gz')"
          cd kosumi-*-${{ matrix.target }}/
          ./kosumi bench | tee bench.txt
          grep "Signature: $signature" bench.txt
          ./kosumi regress --threads 1 --seed 1 --playouts 400 gtp_scripts/*.tst

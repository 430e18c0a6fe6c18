name: Build, test and package

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    env:
      THORNS_PRESET: strict
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v5
      - run: ./run test
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/strict/package/*.deb
          if-no-files-found: error

  windows-and-macos:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022, triplet: x64-windows}
          - {name: macos, runner: macos-15, triplet: arm64-osx}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      MACOSX_DEPLOYMENT_TARGET: "12.0" # the oldest that this Qt runs on
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          cache: true
      - name: Install the libraries
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg build/vcpkg
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --triplet ${{ matrix.triplet }} nlohmann-json catch2 valijson
      - name: Build
        run: |
          cmake -S . -B build/plain --toolchain "$PWD/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
          cmake --build build/plain --config Release --parallel 4
      - name: Show Qt's offscreen platform where the fonts are
        if: runner.os == 'Windows'
        run: echo "QT_QPA_FONTDIR=$WINDIR/Fonts" >>"$GITHUB_ENV"
      - name: Test
        run: ctest --test-dir build/plain -C Release --parallel 4 --output-on-failure --no-tests=error
      - name: Package
        # Through CMake, since on Windows "cpack" may be Chocolatey's.
        run: cmake --build build/plain --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/plain/package/crown-of-thorns-*
          if-no-files-found: error

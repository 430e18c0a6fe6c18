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
          name: package-linux
          path: build/strict/package/*.deb
          if-no-files-found: error

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: ~/.cache/crown-of-thorns
          key: qt-for-windows-${{ hashFiles('resources/packaging/windows/build_qt.sh', 'resources/packaging/windows/mingw.cmake') }}
      - run: ./run windows
      - run: ./run windows test
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: |
            build/windows/package/*.exe
            build/windows/package/*.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: tests-for-windows
          path: build/windows/bin/thorns*.exe
          if-no-files-found: error

  real-windows:
    needs: windows
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with: {name: tests-for-windows, path: build/windows/bin}
      - uses: actions/download-artifact@v4
        with: {name: package-windows, path: build/windows/package}
      - run: build/windows/bin/thorns-tests.exe
      - run: THORNS_TEST_PLATFORM=windows build/windows/bin/thorns-tests.exe '[real-desktop]'
      - run: bash tests/install/use_installer.sh build/windows/package/*.exe

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    env:
      MACOSX_DEPLOYMENT_TARGET: "12.0" # the oldest that this Qt runs on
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
          build/vcpkg/vcpkg install --triplet arm64-osx nlohmann-json utf8proc catch2 valijson
      - name: Build
        run: |
          cmake -S . -B build/plain --toolchain "$PWD/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
          cmake --build build/plain --config Release --parallel 4
      - name: Test
        run: ctest --test-dir build/plain -C Release --parallel 4 --output-on-failure --no-tests=error
      - name: Package
        run: cmake --build build/plain --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build/plain/package/crown-of-thorns-*
          if-no-files-found: error

  release:
    # No one has run the macOS build yet, so its failure does not hold back the other packages.
    if: >-
      ${{ !cancelled() && startsWith(github.ref, 'refs/tags/v')
      && needs.linux.result == 'success' && needs.real-windows.result == 'success' }}
    needs: [linux, real-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: package-*, merge-multiple: true}
      - run: sha256sum crown-of-thorns* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes crown-of-thorns* SHA256SUMS

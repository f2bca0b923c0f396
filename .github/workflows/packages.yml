name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The game embeds Inter. Every system gets the files that the screens were laid out with.
  font:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends fonts-inter
      - uses: actions/upload-artifact@v4
        with:
          name: font
          path: |
            /usr/share/fonts/opentype/inter/Inter-Medium.otf
            /usr/share/fonts/opentype/inter/Inter-Bold.otf
            /usr/share/fonts/opentype/inter/Inter-BlackItalic.otf
            /usr/share/doc/fonts-inter/copyright
          if-no-files-found: error

  # Every package holds the same browser client.
  web:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-browser
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: build/browser/web
          if-no-files-found: error

  desktop:
    needs: [font, web]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { preset: windows-msvc, runner: windows-2022 }
          - { preset: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    env:
      BANKSHOT_FONTS: ${{ github.workspace }}/build/font/fonts/opentype/inter
      VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
      # SFML 2's strings do not compile with the standard library of Xcode 16.3 and later.
      DEVELOPER_DIR: /Applications/Xcode_16.2.app
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: font
          path: build/font
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: build/browser/web
      # With its history, which holds the older SFML.
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.preset }}-${{ hashFiles('vcpkg.json') }}
      - name: Pin vcpkg to the baseline
        shell: bash
        run: git -C build/vcpkg checkout "$(jq -j '."builtin-baseline"' vcpkg.json)"
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool
      - if: runner.os == 'Windows'
        shell: cmd
        run: |
          set "OUR_VCPKG=%VCPKG_ROOT%"
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"
          set "VCPKG_ROOT=%OUR_VCPKG%"
          set | findstr /b /i "PATH= INCLUDE= LIB= LIBPATH=" >> "%GITHUB_ENV%"
      - name: Check the golden hash
        run: >
          cmake --preset simulation
          && cmake --build build/simulation
          && ctest --test-dir build/simulation --output-on-failure --no-tests=error
        env:
          CXX: ${{ runner.os == 'Windows' && 'cl' || 'clang++' }}
      - name: Build
        run: >
          cmake --preset ${{ matrix.preset }}
          && cmake --build build/${{ matrix.preset }} --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/${{ matrix.preset }}/packages/*.zip
          if-no-files-found: error

  debian:
    needs: web
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: build/browser/web
      - run: scripts/packages server game deb
      - run: cmake --preset release -DBANKSHOT_TESTS=OFF && cmake --build --preset release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/release/packages/*.deb
          if-no-files-found: error

  # Each processor builds its own, since compiling under emulation would take hours.
  image:
    strategy:
      matrix:
        include:
          - { processor: amd64, runner: ubuntu-24.04 }
          - { processor: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: docker build --file docker/Dockerfile --tag bankshot-server --label "$SOURCE" .
        env:
          SOURCE: org.opencontainers.image.source=${{ github.server_url }}/${{ github.repository }}
      - run: docker run --rm bankshot-server --version
      - run: docker save --output bankshot-server.tar bankshot-server
      - uses: actions/upload-artifact@v4
        with:
          name: server-image-${{ matrix.processor }}
          path: bankshot-server.tar

  # As ghcr.io/OWNER/bankshot-server, with the tag's name and as `latest`.
  publish:
    if: github.ref_type == 'tag'
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: server-image-*
      - run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
        env:
          TOKEN: ${{ github.token }}
      - name: Push both images under one name
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/bankshot-server
          for processor in amd64 arm64; do
            docker load --input "server-image-$processor/bankshot-server.tar"
            docker tag bankshot-server "$image:$GITHUB_REF_NAME-$processor"
            docker push "$image:$GITHUB_REF_NAME-$processor"
          done
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-amd64" "$image:$GITHUB_REF_NAME-arm64"

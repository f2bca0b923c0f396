name: Tests

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ${{ runner.temp }}/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      # A skipped test is a failure here. Some need a large socket buffer, and others make network namespaces.
      - run: sudo sysctl net.core.rmem_max=4194304
      - run: >
          docker run --rm --init --privileged --env CI --env CCACHE_DIR=/ccache --volume "$RUNNER_TEMP/ccache:/ccache"
          --volume "$PWD:/source" --workdir /source debian:12 scripts/test
      - run: sudo chown -R "$USER" "$RUNNER_TEMP/ccache"

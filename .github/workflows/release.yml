# Drafts a release from a tag such as v2.0.0, with the single page, the npm tarball and the archives.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        run: |
          test "v$(jq -r .version package.json)" = "$GITHUB_REF_NAME"
          grep -qF "project(ClusterLab VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./run build wasm
      - run: ./run with npm pack --ignore-scripts --pack-destination dist
      - run: ./run build windows
      - run: mv dist/windows/*.zip dist
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: |
            dist/clusterlab.html
            dist/clusterlab.js
            dist/*.tgz
            dist/*.zip

  archive:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.system }}
    # Only Linux on x86-64 has been tried, so the others hold up no release.
    continue-on-error: ${{ matrix.system != 'ubuntu-latest' }}
    env:
      CLUSTERLAB_PORTABLE: 1
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: web
          path: dist
      - run: ./run pack
      - name: Try the archive without the toolchain
        run: |
          rm -rf ~/.cache/clusterlab
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components=1
          "$RUNNER_TEMP"/bin/clusterlab exercise kmeans --key
          "$RUNNER_TEMP"/bin/clusterlab-desktop --version
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*.tar.gz

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Cluster Lab ${GITHUB_REF_NAME#v}" ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

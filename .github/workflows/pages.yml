# Publishes the app, the lessons and the library. In the repository's settings, set Pages' source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/clusterlab
          key: toolchain-${{ hashFiles('cmake/*.txt') }}
      - run: ./run build wasm
      - name: Gather the site
        run: |
          mkdir _site
          git ls-files index.html web/icon.svg web/lessons LICENSE NOTICES.md | xargs cp --parents -t _site
          cp -r dist _site
      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

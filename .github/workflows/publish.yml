# Publishes the book on GitHub Pages: the HTML, with the PDF and the EPUB beside it.
# The repository's settings must name "GitHub Actions" as the source of its pages.
name: publish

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
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: tools/setup --yes course book wasm pdf publish
      - run: book/build html pdf epub
      - run: java -jar /usr/share/java/epubcheck.jar --failonwarnings build/book/data-first.epub
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/book

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

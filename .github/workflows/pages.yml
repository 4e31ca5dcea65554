name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # Its packages include webkit2gtk-driver, under the name that the tests install.
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: python3 build.py test
      - run: python3 build.py
      - run: if [ -d guides ]; then cp -r guides dist/; fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - run: python3 -m pip wheel --no-deps --wheel-dir "$RUNNER_TEMP/wheel" .
      - uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: ${{ runner.temp }}/wheel/*.whl

  deploy:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

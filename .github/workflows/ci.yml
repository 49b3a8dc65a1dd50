name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  WRANGLER_SEND_METRICS: "false"
  WRANGLER_SEND_ERROR_REPORTS: "false"
  CLOUDFLARE_CF_FETCH_ENABLED: "false"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run check
      - run: npm run generate
      - name: Generated files are current
        shell: bash
        run: git add --intent-to-add . && git diff --exit-code
      - run: npm test
      - run: npm run test:package
      # The Linux image comes with PostgreSQL's server programs.
      - if: runner.os == 'Linux'
        run: npm run test:postgres
      - if: runner.os == 'Linux'
        run: npm run test:docs
      - run: npm run deploy -- --dry-run

#!/usr/bin/env bash
# The one entry point. It installs what it needs, and says so.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=www/tools/setup.sh
source www/tools/setup.sh

usage() {
  cat <<'USAGE'
usage: ./build.sh [COMMAND]
  (none)         build the site: index.html and dist/
  serve [PORT]   build, then serve it and the practice endpoints on localhost
  test           build, then run every test
  bench          build, then measure speed and memory beside JavaScript peers, and how often intervals are right
  lint           check formatting, lints, types, browser support and the GitHub workflow
  package        build afresh, then write the site's zip, the SCORM zips and the npm tarball into release/
USAGE
}

build() {
  need_node
  need_rust
  need_packages
  cargo build --locked --release --target "$WASM_TARGET" -p latency-wasm
  local wasm="${CARGO_TARGET_DIR:-target}/$WASM_TARGET/release/latency_wasm.wasm"
  if ! [ www/generated/bindings_bg.wasm -nt "$wasm" ]; then
    cargo run --locked -p latency-bindgen --bin bindings -- "$wasm" www/generated
  fi
  cargo run --locked -p latency-bindgen --bin constants -- www/generated/constants.ts
  tsx www/tools/build.ts
}

case "${1:-build}" in
  build)
    build
    ;;
  serve)
    build
    exec tsx www/tools/serve.ts "${@:2}"
    ;;
  test)
    build
    need_python
    want_prometheus
    need_curl
    need_hey
    need_browser
    need_firefox
    want_webkit
    cargo test --locked -p latency-engine -p latency-charts
    node --test --test-reporter=spec --test-concurrency=2 tests/*/*.test.mjs
    ;;
  bench)
    build
    need_browser
    need_hey
    node tests/bench/run.mjs
    node tests/bench/live-playback.mjs
    node tests/bench/noise.mjs
    node tests/bench/class-results.mjs
    ;;
  lint)
    build
    cargo fmt --check
    cargo clippy --locked --workspace --all-targets -- -D warnings
    # Apart, because the whole workspace turns their `wasm` feature on.
    cargo clippy --locked -p latency-engine -p latency-charts -- -D warnings
    prettier --check --log-level warn www tests examples ./*.js
    eslint --max-warnings 0
    stylelint 'www/src/**/*.css'
    tsc
    need_actionlint
    actionlint .github/workflows/*.yml
    ;;
  package)
    rm -rf dist release
    build
    tsx www/tools/package.ts release
    npm pack --ignore-scripts --loglevel=error --pack-destination release >/dev/null
    say "wrote" release/*
    ;;
  help | -h | --help)
    usage
    ;;
  *)
    usage >&2
    exit 2
    ;;
esac

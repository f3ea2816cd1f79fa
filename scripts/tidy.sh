#!/usr/bin/env bash
# Runs clang-tidy on the given files, or on all C++ files. Each is checked with the flags of its own build.
set -euo pipefail

files_in() { find "$@" -name node_modules -prune -o -name '*.cpp' -print | sort; }

check() {
  local file=$1 sysroot
  local tidy=("$TIDY" --quiet "$@")
  case $file in
    */windows.cpp) [ ! -d build/windows ] || "${tidy[@]}" -p build/windows ;;
    src/platform/wasm/* | src/platform/decoder/browser.cpp)
      sysroot=$(em-config CACHE)/sysroot
      "${tidy[@]}" -p build/wasm --extra-arg=--target=wasm32-unknown-emscripten --extra-arg="--sysroot=$sysroot" \
        --extra-arg="-isystem$sysroot/include/c++/v1" --extra-arg="-isystem$sysroot/include/compat"
      ;;
    *) "${tidy[@]}" -p build/lint ;;
  esac
}

# Prints the arguments of `check`, a line for each run. Parsing headers takes most of the time, so a layer is one run.
all_runs() {
  local folder unit
  for folder in src/* tests/*/; do
    if [[ $folder == src/platform || $folder == tests/fuzz/ ]]; then
      files_in "$folder"
      continue
    fi
    unit=${folder//\//-}.hpp
    files_in "$folder" | sed '1d; s|.*|#include "../../&" // NOLINT(bugprone-suspicious-include)|' >"build/lint/$unit"
    files_in "$folder" | sed -n "1s/$/ --extra-arg=-include$unit/p"
    # This check sees only the file that it is given.
    files_in "$folder" | xargs -r grep -lE '^ *using [A-Za-z_]+::' | sed 's/$/ --checks=-*,misc-unused-using-decls/' || true
  done
}

source scripts/setup.sh
TIDY=$(environment tidy cmake/tidy.txt)/bin/clang-tidy
export TIDY
export -f check
if [ $# -gt 0 ]; then printf '%s\n' "$@"; else all_runs; fi |
  xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'check "$@"' check

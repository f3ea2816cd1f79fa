#!/usr/bin/env bash
# Runs clang-tidy on the given files, or on all C++ files. Each is checked with the flags of its own build.
set -euo pipefail

if [ "${1:-}" = --one ]; then
  tidy=("$2" --quiet "$3")
  case $3 in
    */windows.cpp) [ ! -d build/windows ] || "${tidy[@]}" -p build/windows ;;
    src/platform/wasm/* | src/platform/decoder/browser.cpp)
      sysroot=$(em-config CACHE)/sysroot
      "${tidy[@]}" -p build/wasm --extra-arg=--target=wasm32-unknown-emscripten --extra-arg="--sysroot=$sysroot" \
        --extra-arg="-isystem$sysroot/include/c++/v1" --extra-arg="-isystem$sysroot/include/compat"
      ;;
    *) "${tidy[@]}" -p build/native ;;
  esac
  exit
fi

source scripts/setup.sh
program=$(environment tidy cmake/tidy.txt)/bin/clang-tidy
if [ $# -gt 0 ]; then
  printf '%s\0' "$@"
else
  find src tests -name node_modules -prune -o -name '*.cpp' -print0
fi | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" --one "$program"

#!/usr/bin/env bash
# Runs clang-tidy on the given files, or on all C++ files. Each is checked with the flags of its own build.
set -euo pipefail

if [ "${1:-}" = --one ]; then
  case $2 in
    */windows.cpp) [ ! -d build/windows ] || exec clang-tidy --quiet -p build/windows "$2" && exit ;;
    src/platform/wasm/* | src/platform/decoder/browser.cpp)
      sysroot=$(em-config CACHE)/sysroot
      exec clang-tidy --quiet -p build/wasm --extra-arg=--target=wasm32-unknown-emscripten \
        --extra-arg="--sysroot=$sysroot" --extra-arg="-isystem$sysroot/include/c++/v1" \
        --extra-arg="-isystem$sysroot/include/compat" "$2"
      ;;
    *) exec clang-tidy --quiet -p build/native "$2" ;;
  esac
fi

if [ $# -gt 0 ]; then
  printf '%s\0' "$@"
else
  find src tests -name node_modules -prune -o -name '*.cpp' -print0
fi | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" --one

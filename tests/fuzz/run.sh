#!/usr/bin/env bash
# Fuzzes one parser, or each in turn. Started by `./run fuzz [NAME] [SECONDS]`.
set -euo pipefail
names=${1:-all}
[ "$names" != all ] || names=$(basename -s _fuzz.cpp tests/fuzz/*_fuzz.cpp)

for name in $names; do
  cmake --build --preset fuzz --target "fuzz_$name"
  # What the fuzzer learns, and any input that fails, stay in the build folder.
  corpus=build/fuzz/corpus/$name
  mkdir -p "$corpus"
  "build/fuzz/tests/fuzz/fuzz_$name" "$corpus" "tests/fuzz/seeds/$name" -max_total_time="${2:-600}" -max_len=2000 \
    -timeout=20 -artifact_prefix="build/fuzz/$name-" -verbosity=0 -print_funcs=0 -print_final_stats=1
done

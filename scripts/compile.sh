#!/usr/bin/env bash
# CMake's launcher of the C++ compiler: ccache, with the standard library parsed once for each set of flags, which
# saves about a third of the time. CMake's own precompiled headers would tie ccache to one checkout, and stop clang-tidy.
set -euo pipefail

# The wasm build goes without, so that it finds a missing #include.
root=${0%/scripts/*}
[[ $1 == *clang++ && (${!#} == "$root"/src/* || ${!#} == "$root"/tests/* || ${!#} == */Unity/*) ]] || exec ccache "$@"

headers="algorithm array bit cmath cstdint deque functional limits map memory numeric optional ranges span stdexcept
  string string_view tuple unordered_map utility variant vector"
compiler=("$1")
for argument; do
  case $argument in
    -[Ofmg]* | -std=* | -D_* | -DNDEBUG | --target=* | --sysroot=*) compiler+=("$argument") ;;
    */include/c++*) compiler+=(-isystem "$argument") ;;
  esac
done

# Names the draft $1.$$, unless another job has been quicker.
finish() { mv -n "$1.$$" "$1" 2>/dev/null || true; rm -f "$1.$$"; }

header=${CCACHE_DIR%/*}/precompiled/$(cksum <<<"${compiler[*]} $headers" | cut -d' ' -f1).hpp
if [ ! -f "$header.pch" ]; then
  mkdir -p "${header%/*}"
  xargs printf '#include <%s>\n' <<<"$headers" >"$header.$$"
  finish "$header"
  "${compiler[@]}" -c -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header "$header" -o "$header.pch.$$"
  finish "$header.pch"
fi
CCACHE_SLOPPINESS=pch_defines,time_macros exec ccache "$@" -Xclang -include-pch -Xclang "$header.pch"

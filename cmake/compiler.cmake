# Compiler settings that every target shares.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds differently, and results must be the same bits on every platform.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64) # Linux on ARM alone has an unsigned char.
  add_compile_options(-fsigned-char)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -Wno-version-check)
  add_link_options(-msimd128 -fwasm-exceptions -Wno-version-check)
elseif(NOT CMAKE_CROSSCOMPILING AND NOT DEFINED ENV{CLUSTERLAB_PORTABLE})
  include(CheckCXXSourceRuns)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx2\"); }" CLUSTERLAB_HOST_HAS_AVX2)
  option(CLUSTERLAB_AVX2 "Use AVX2, which x86 processors have had since about 2015" ${CLUSTERLAB_HOST_HAS_AVX2})
  if(CLUSTERLAB_AVX2)
    add_compile_options(-mavx2)
  endif()
endif()

set(CLUSTERLAB_WARNINGS -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

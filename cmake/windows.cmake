# Toolchain file: the other builds' Clang, with the packages of windows.txt from the folder $CLUSTERLAB_MINGW.
# GCC would not give the same bits: it evaluates arguments, and so draws random numbers, in another order.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET ${triple})
  set(CMAKE_${language}_FLAGS_INIT -D_FILE_OFFSET_BITS=64)
endforeach()
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_RC_COMPILER llvm-windres)

set(CLUSTERLAB_MINGW "$ENV{CLUSTERLAB_MINGW}" CACHE PATH "Where the packages of cmake/windows.txt are")
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CLUSTERLAB_MINGW)
set(CMAKE_SYSROOT "${CLUSTERLAB_MINGW}/${triple}/sysroot/usr")
file(GLOB gcc "${CLUSTERLAB_MINGW}/lib/gcc/${triple}/*")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${gcc}/include/c++" "${gcc}/include/c++/${triple}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -static -s \"-B${gcc}\" \"-L${gcc}\"")

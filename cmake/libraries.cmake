# Header-only libraries. Only their own folders are linked into one include folder, because the folder
# that holds them also holds native system headers, which must not reach the wasm build.
set(CLUSTERLAB_INCLUDE "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${CLUSTERLAB_INCLUDE}")

function(use_headers)
  foreach(folder IN LISTS ARGN)
    find_path(CLUSTERLAB_${folder}_PARENT NAMES ${folder}/. PATH_SUFFIXES eigen3 utf8cpp
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${CLUSTERLAB_${folder}_PARENT}/${folder}" "${CLUSTERLAB_INCLUDE}/${folder}" SYMBOLIC)
  endforeach()
endfunction()

add_compile_options(${CLUSTERLAB_WARNINGS})

if(EMSCRIPTEN)
  set(folders gl wasm)
else()
  set(folders native cli gl desktop)
endif()
foreach(folder IN LISTS folders)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt") # TEMPORARY until every folder exists
    add_subdirectory(${folder})
  endif()
endforeach()

# Every visitor downloads the wasm, so the files of the library that have no hot loop are built for size alone.
set(cold_files
  core/text.cpp
  kmeans/elbow.cpp kmeans/restarts.cpp kmeans/sweep.cpp kmeans/trace.cpp kmeans/verdict.cpp
  hierarchy/checks.cpp hierarchy/newick.cpp hierarchy/textbook.cpp hierarchy/working.cpp
  data/dataset.cpp data/edits.cpp data/number.cpp data/reader.cpp data/summary.cpp data/words.cpp
  data/read/candidate.cpp data/read/declarations.cpp data/read/dialect.cpp data/read/layout.cpp
  data/read/matrix_shape.cpp data/read/printed.cpp data/read/roles.cpp data/read/totals.cpp
  jobs/*.cpp platform/wasm/core*.cpp)
list(TRANSFORM cold_files PREPEND "${PROJECT_SOURCE_DIR}/src/")
file(GLOB cold_files ${cold_files})
set_source_files_properties(${cold_files} DIRECTORY . "${PROJECT_SOURCE_DIR}"
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz>)

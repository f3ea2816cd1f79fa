# Every visitor downloads the wasm, so the files that have no hot loop are built for size alone.
set(cold_layers jobs settings api model story lab teach)
set(cold_files
  core/text.cpp
  kmeans/checks.cpp kmeans/elbow.cpp kmeans/fitter.cpp kmeans/recorder.cpp kmeans/seconds.cpp kmeans/trace.cpp
  scores/elbow.cpp scores/stability.cpp scores/recipe.cpp scores/verdict.cpp scores/look_ahead.cpp scores/reference_curve.cpp
  hierarchy/height_scale.cpp
  data/column_view.cpp data/cross_table.cpp data/distinction.cpp data/loadings.cpp data/new_rows.cpp
  data/doubts.cpp data/profiles.cpp scores/assign.cpp kmeans/medoid_fitter.cpp data/picture/container.cpp
  hierarchy/checks.cpp hierarchy/cut.cpp hierarchy/newick.cpp hierarchy/textbook.cpp
  data/dataset.cpp data/edits.cpp data/reader.cpp data/summary.cpp
  data/coding.cpp data/note.cpp data/workbook/archive.cpp data/workbook/workbook.cpp
  data/read/console.cpp data/read/headings.cpp data/read/other_formats.cpp data/read/transpose.cpp
  data/read/candidate.cpp data/read/declarations.cpp data/read/dialect.cpp data/read/layout.cpp
  data/read/matrix_shape.cpp data/read/printed.cpp data/read/roles.cpp data/read/totals.cpp
  data/read/prose.cpp data/read/tuples.cpp
  files/*script.cpp files/sharing.cpp
  ui/data_tab/*.cpp ui/dialogs/*.cpp ui/lecture/*.cpp ui/panels/*.cpp ui/practice/*.cpp platform/wasm/core*.cpp)
# These have loops over the points, but none that gains from being unrolled or copied.
set(plain_files
  core/distances.cpp core/metric.cpp core/distinct_rows.cpp
  kmeans/centers.cpp kmeans/lloyd.cpp kmeans/starts.cpp kmeans/medians.cpp kmeans/summed_tree.cpp
  scores/agreement.cpp scores/cophenetic.cpp scores/cut_levels.cpp scores/members.cpp scores/silhouette.cpp
  hierarchy/agglomerate.cpp hierarchy/euclidean.cpp hierarchy/measurement.cpp hierarchy/tree.cpp
  hierarchy/fast/joins.cpp)
list(TRANSFORM cold_files PREPEND "${PROJECT_SOURCE_DIR}/src/")
list(TRANSFORM plain_files PREPEND "${PROJECT_SOURCE_DIR}/src/")
file(GLOB_RECURSE cold_files ${cold_files})
set(smallest -Oz)
# Its tables of checksums do not compress.
target_compile_definitions(zlib PRIVATE DYNAMIC_CRC_TABLE)

if(NOT CLUSTERLAB_QUICK_LINK)
  list(APPEND smallest -flto)
  # Browsers unroll loops by themselves, and nothing asks for a type at run time.
  target_compile_options(clusterlab_core PUBLIC
    "SHELL:-mllvm -unroll-runtime=false" "SHELL:-mllvm -unroll-allow-partial=false"
    -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_link_options(clusterlab_core PUBLIC -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

foreach(layer IN LISTS cold_layers)
  target_compile_options(clusterlab_${layer} PRIVATE "$<$<CONFIG:Release>:${smallest}>")
endforeach()
# Compiled together, the hot loops of one file would be copied into another.
foreach(layer core kmeans hierarchy scores data)
  set_property(TARGET clusterlab_${layer} PROPERTY UNITY_BUILD OFF)
endforeach()
set_source_files_properties(${cold_files} DIRECTORY . "${PROJECT_SOURCE_DIR}"
                            PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${smallest}>")
set_source_files_properties(${plain_files} DIRECTORY . "${PROJECT_SOURCE_DIR}"
                            PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-Os>")

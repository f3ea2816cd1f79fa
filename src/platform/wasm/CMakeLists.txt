option(CLUSTERLAB_QUICK_LINK "Link the wasm without wasm-opt: quick to build, but larger and a little slower" OFF)
find_program(CLUSTERLAB_NODE node NO_CMAKE_FIND_ROOT_PATH REQUIRED)

add_link_options(
  -lembind -sMODULARIZE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB)
if(CLUSTERLAB_QUICK_LINK)
  add_link_options(-O1 --profiling-funcs)
else()
  # Linking at -O3 would sort the functions by use, which gzips worse. And wasm-opt must not fold an inner loop into
  # its one caller: a browser swaps in the optimised code of a function only when it is next called.
  add_link_options(-O2 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40,--traps-never-happen,-Os)
endif()

# What the library and the app share: results as JavaScript values, and bytes in and out.
add_library(clusterlab_javascript STATIC core_values.cpp)
target_link_libraries(clusterlab_javascript PUBLIC clusterlab::api clusterlab::jobs)

file(GLOB api_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/api/*")
foreach(name core report)
  add_executable(${name}_module core.cpp)
  target_link_libraries(${name}_module PRIVATE clusterlab_javascript)
  target_link_options(${name}_module PRIVATE -sMAXIMUM_MEMORY=4GB -sINCOMING_MODULE_JS_API=instantiateWasm)
  add_custom_command(
    OUTPUT "${CLUSTERLAB_DIST}/${name}.mjs"
    COMMAND "${CLUSTERLAB_NODE}" scripts/bundle-core.mjs ${name} "$<TARGET_FILE:${name}_module>" "${CLUSTERLAB_DIST}"
    DEPENDS ${name}_module ${api_sources} "${PROJECT_SOURCE_DIR}/scripts/bundle-core.mjs"
            "${PROJECT_SOURCE_DIR}/scripts/pack-wasm.mjs"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${CLUSTERLAB_DIST}/${name}.mjs")
endforeach()
target_link_libraries(report_module PRIVATE clusterlab::teach)
target_compile_definitions(report_module PRIVATE CLUSTERLAB_REPORT)

include(app.cmake)
include(size.cmake)

if(NOT CLUSTERLAB_QUICK_LINK)
  foreach(module core_module report_module app_module)
    add_custom_command(TARGET ${module} POST_BUILD VERBATIM
      COMMAND "${CLUSTERLAB_NODE}" "${PROJECT_SOURCE_DIR}/scripts/guard-indirect-calls.mjs" ${module}.wasm)
  endforeach()
endif()

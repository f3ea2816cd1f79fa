# The web app: one wasm module for both the page and its worker, bundled with the element.
file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
set(quiet_glfw "${CMAKE_CURRENT_SOURCE_DIR}/app/quiet_glfw.js")
add_executable(app_module ${app_sources})
set_target_properties(app_module PROPERTIES SUFFIX .mjs LINK_DEPENDS "${quiet_glfw}")
target_link_libraries(app_module PRIVATE clusterlab::ui clusterlab::gl clusterlab_javascript)
target_compile_options(app_module PRIVATE $<$<CONFIG:Release>:-Os>)
target_link_options(app_module PRIVATE
  -sUSE_GLFW=3 "--js-library=${quiet_glfw}" -sMAXIMUM_MEMORY=4GB -sINCOMING_MODULE_JS_API=instantiateWasm,canvas)

file(GLOB element_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/element/*" "${PROJECT_SOURCE_DIR}/web/api/*")
add_custom_command(
  OUTPUT "${CLUSTERLAB_DIST}/clusterlab.js" "${CLUSTERLAB_DIST}/clusterlab.html"
  COMMAND "${CLUSTERLAB_NODE}" scripts/bundle-app.mjs "$<TARGET_FILE:app_module>" "${CLUSTERLAB_DIST}"
  DEPENDS app_module ${element_sources} "${PROJECT_SOURCE_DIR}/scripts/bundle-app.mjs"
          "${PROJECT_SOURCE_DIR}/NOTICES.md" "${PROJECT_SOURCE_DIR}/web/icon.svg"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)
add_custom_target(clusterlab-web ALL DEPENDS "${CLUSTERLAB_DIST}/clusterlab.js")

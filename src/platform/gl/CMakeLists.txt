# The renderer that the browser (WebGL 2) and the desktop (OpenGL 3.3) share.
add_library(clusterlab_gl STATIC cloud_painter.cpp image_painter.cpp renderer.cpp)
add_library(clusterlab::gl ALIAS clusterlab_gl)
target_compile_options(clusterlab_gl PRIVATE $<$<CONFIG:Release>:-Os>)

add_library(imgui_opengl STATIC EXCLUDE_FROM_ALL "${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp")
target_link_libraries(imgui_opengl PUBLIC imgui)
target_compile_options(imgui_opengl PRIVATE -w $<$<CONFIG:Release>:-Os>)
target_link_libraries(clusterlab_gl PUBLIC clusterlab::plot imgui PRIVATE imgui_opengl)

if(EMSCRIPTEN)
  target_compile_definitions(imgui_opengl PUBLIC IMGUI_IMPL_OPENGL_ES3)
  target_link_options(clusterlab_gl INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
else()
  target_link_libraries(clusterlab_gl PUBLIC glad PRIVATE ${CMAKE_DL_LIBS})
endif()

find_package(glfw3 3.4 REQUIRED GLOBAL)

add_library(imgui_glfw STATIC EXCLUDE_FROM_ALL "${imgui_SOURCE_DIR}/backends/imgui_impl_glfw.cpp")
target_link_libraries(imgui_glfw PUBLIC imgui glfw)
target_compile_definitions(imgui_glfw PUBLIC GLFW_INCLUDE_NONE)
target_compile_options(imgui_glfw PRIVATE -w)

# icon.png is web/icon.svg at 128 pixels: rsvg-convert --width 128 web/icon.svg
file(READ icon.png icon HEX)
string(REGEX REPLACE "(..)" "0x\\1," icon "${icon}")
file(CONFIGURE OUTPUT icon.inc CONTENT "${icon}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icon.png)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(clusterlab-desktop ${sources})
target_link_libraries(clusterlab-desktop PRIVATE clusterlab::ui clusterlab::gl clusterlab::native imgui_glfw stb)
target_include_directories(clusterlab-desktop PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(clusterlab-desktop PRIVATE CLUSTERLAB_VERSION="${PROJECT_VERSION}")
target_compile_options(clusterlab-desktop PRIVATE $<$<CONFIG:Release>:-Os>)
set_target_properties(clusterlab-desktop PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CLUSTERLAB_DIST}/bin")

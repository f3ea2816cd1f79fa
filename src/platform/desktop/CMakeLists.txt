add_library(imgui_glfw STATIC EXCLUDE_FROM_ALL "${imgui_SOURCE_DIR}/backends/imgui_impl_glfw.cpp")
target_link_libraries(imgui_glfw PUBLIC imgui glfw)
target_compile_definitions(imgui_glfw PUBLIC GLFW_INCLUDE_NONE)
target_compile_options(imgui_glfw PRIVATE -w)

# icon.png is web/icon.svg at 128 pixels: rsvg-convert --width 128 web/icon.svg. icon.ico is made from it.
file(READ icon.png icon HEX)
string(REGEX REPLACE "(..)" "0x\\1," icon "${icon}")
file(CONFIGURE OUTPUT icon.inc CONTENT "${icon}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icon.png)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(posix|windows).cpp$")
add_program(clusterlab-desktop WIN32 ${sources} ${system}.cpp)
target_link_libraries(clusterlab-desktop PRIVATE clusterlab::ui clusterlab::gl imgui_glfw stb
                                                 $<$<PLATFORM_ID:Windows>:shlwapi>)
target_include_directories(clusterlab-desktop PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

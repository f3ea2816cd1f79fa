# Builds the libraries of sources.txt. `./run` has fetched them already; otherwise CMake does.
include(FetchContent)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/sources.txt")
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/sources.txt" rows REGEX "^[^#]")
foreach(row IN LISTS rows)
  separate_arguments(row)
  list(POP_FRONT row name repository revision)
  if(DEFINED ENV{CLUSTERLAB_SOURCES})
    string(TOUPPER ${name} upper)
    set(FETCHCONTENT_SOURCE_DIR_${upper} "$ENV{CLUSTERLAB_SOURCES}/${name}-${revision}" CACHE PATH "" FORCE)
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${revision} SOURCE_SUBDIR no-cmake)
  FetchContent_MakeAvailable(${name})
endforeach()

function(add_fetched_library name)
  list(TRANSFORM ARGN PREPEND "${${name}_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${name} SYSTEM PUBLIC "${${name}_SOURCE_DIR}")
  set_property(TARGET ${name} PROPERTY UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE -w $<$<CONFIG:Release>:-Os>)
endfunction()

add_fetched_library(imgui imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp)
target_compile_definitions(imgui PUBLIC
  "ImDrawIdx=unsigned" # WebGL cannot draw past 64k vertices with 16-bit indices
  IMGUI_USE_WCHAR32 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
  $<$<BOOL:${EMSCRIPTEN}>:IMGUI_DISABLE_FILE_FUNCTIONS>)

add_fetched_library(zlib adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)

# Minizip comes with zlib.
set(minizip_SOURCE_DIR "${zlib_SOURCE_DIR}/contrib/minizip")
add_fetched_library(minizip unzip.c zip.c ioapi.c)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
target_link_libraries(minizip PUBLIC zlib)

add_fetched_library(pugixml src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC "${pugixml_SOURCE_DIR}/src")
target_compile_definitions(pugixml PUBLIC PUGIXML_COMPACT PUGIXML_NO_XPATH PUGIXML_NO_STL)

add_fetched_library(qrcodegen c/qrcodegen.c)
target_include_directories(qrcodegen SYSTEM PUBLIC "${qrcodegen_SOURCE_DIR}/c")

# GLFW's source also has glad, which finds the functions of OpenGL.
add_library(glad INTERFACE)
target_include_directories(glad SYSTEM INTERFACE "${glfw_SOURCE_DIR}/deps")
if(WIN32)
  set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
  set(GLFW_INSTALL OFF CACHE BOOL "")
  add_subdirectory("${glfw_SOURCE_DIR}" glfw EXCLUDE_FROM_ALL SYSTEM)
  set_property(TARGET glfw PROPERTY UNITY_BUILD OFF)
elseif(NOT EMSCRIPTEN)
  find_package(glfw3 3.4 REQUIRED)
endif()

add_library(stb INTERFACE)
target_include_directories(stb SYSTEM INTERFACE "${stb_SOURCE_DIR}")

# The one function that the reader asks of its platform, built into the reader's own library.
if(EMSCRIPTEN)
  target_sources(clusterlab_data PRIVATE browser.cpp)
elseif(WIN32)
  target_sources(clusterlab_data PRIVATE windows.cpp)
else()
  target_sources(clusterlab_data PRIVATE iconv.cpp)
  if(APPLE) # The system's own, and not the toolchain's, whose functions have other names.
    find_library(CLUSTERLAB_ICONV iconv NO_CMAKE_ENVIRONMENT_PATH NO_SYSTEM_ENVIRONMENT_PATH REQUIRED)
    target_link_libraries(clusterlab_data PRIVATE "${CLUSTERLAB_ICONV}")
  endif()
endif()

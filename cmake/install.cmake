# `cmake --install` and `cpack`: the command line and the desktop app, in a folder that can be moved anywhere.
include(GNUInstallDirs)
set(programs clusterlab clusterlab-desktop)

# If the web app has been built, the programs export labs as pages, and the desktop app links to its lessons.
install(FILES "${CLUSTERLAB_DIST}/clusterlab.html" "${CLUSTERLAB_DIST}/clusterlab.js" DESTINATION share/clusterlab/dist
        OPTIONAL)
install(DIRECTORY web/lessons DESTINATION share/clusterlab/web OPTIONAL)
install(FILES web/icon.svg DESTINATION share/clusterlab/web)

if(WIN32)
  install(TARGETS ${programs} DESTINATION .)
  install(FILES LICENSE NOTICES.md DESTINATION .)
  set(CPACK_GENERATOR ZIP)
else()
  include(cmake/install_posix.cmake)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_STRIP_FILES ON)
endif()

string(TOLOWER "clusterlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
include(CPack)

# The layout of an installation on Linux and macOS, whose programs find their libraries by a relative path.
set(private_libraries "${CMAKE_INSTALL_LIBDIR}/clusterlab")
install(TARGETS ${programs})
install(FILES LICENSE NOTICES.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/clusterlab")

get_target_property(glfw_kind glfw TYPE)
if(glfw_kind STREQUAL SHARED_LIBRARY)
  install(IMPORTED_RUNTIME_ARTIFACTS glfw LIBRARY DESTINATION "${private_libraries}")
endif()
file(RELATIVE_PATH from_programs "/${CMAKE_INSTALL_BINDIR}" "/${private_libraries}")

if(APPLE)
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH "@loader_path/${from_programs}")
  # conda's compiler links its own C++ library, not the system's.
  get_filename_component(compilers "${CMAKE_CXX_COMPILER}" DIRECTORY)
  install(FILES "${compilers}/../lib/libc++.1.0.dylib" DESTINATION "${private_libraries}" RENAME libc++.1.dylib OPTIONAL)
else()
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/${from_programs}")
  foreach(program IN LISTS programs)
    # The system's C++ library may be older than the compiler's.
    target_link_options(${program} PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
    # conda's compilers add their own folder to the search path, and CMake would leave it there.
    install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/${program}\"
                  NEW_RPATH \"$ORIGIN/${from_programs}\")")
  endforeach()

  set(icons "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor")
  install(FILES web/icon.svg DESTINATION "${icons}/scalable/apps" RENAME clusterlab.svg)
  install(FILES src/platform/desktop/icon.png DESTINATION "${icons}/128x128/apps" RENAME clusterlab.png)
  install(FILES src/platform/desktop/clusterlab.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
endif()

# One Catch2 program for each folder with a *_test.cpp, which links the layer of that name. All are built by the
# target `tests`.
find_package(Catch2 3 REQUIRED)
add_custom_target(tests)

file(GLOB layers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM layers REPLACE "/.*" "")
list(REMOVE_DUPLICATES layers)
foreach(layer IN LISTS layers)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(test_${layer} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(test_${layer} PRIVATE clusterlab::${layer} Catch2::Catch2WithMain)
  target_include_directories(test_${layer} PRIVATE .)
  target_compile_options(test_${layer} PRIVATE ${CLUSTERLAB_WARNINGS} -O1)
  add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  add_dependencies(tests test_${layer})
endforeach()

set_tests_properties(lab PROPERTIES COST 1000) # The longest starts first.
target_link_libraries(test_jobs PRIVATE clusterlab::native)
target_link_libraries(test_teach PRIVATE pugixml)
# These drive a whole lab to get what they test.
foreach(layer model story files plot)
  target_link_libraries(test_${layer} PRIVATE clusterlab::lab)
endforeach()

add_executable(bench_native EXCLUDE_FROM_ALL bench/native.cpp)
target_link_libraries(bench_native PRIVATE clusterlab::api clusterlab::native)
target_compile_options(bench_native PRIVATE ${CLUSTERLAB_WARNINGS} -O1)

add_subdirectory(fuzz)

use_headers(CLI)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_program(clusterlab ${sources})
target_link_libraries(clusterlab PRIVATE clusterlab::teach)

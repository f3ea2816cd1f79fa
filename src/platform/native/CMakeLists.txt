find_package(Threads REQUIRED)
add_library(clusterlab_native STATIC files.cpp shipped.cpp threads.cpp ${system}.cpp)
add_library(clusterlab::native ALIAS clusterlab_native)
target_link_libraries(clusterlab_native PUBLIC clusterlab::data Threads::Threads)

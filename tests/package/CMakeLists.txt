# An outside project, which knows Kosumi only as an installed package.
cmake_minimum_required(VERSION 3.18)
project(Outside CXX)
find_package(Kosumi 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Kosumi::cli)

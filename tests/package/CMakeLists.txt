# An outside project, which knows Kosumi only as an installed package.
cmake_minimum_required(VERSION 3.18)
project(Outside CXX)
find_package(Kosumi 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Kosumi::engine)

foreach(module support board sgf reading kernels nn katago search scoring solving play records explain
        review practice companion engine gtp analysis match terminal cli stats)
    if(NOT TARGET Kosumi::${module})
        message(SEND_ERROR "The package has no target Kosumi::${module}")
    endif()
endforeach()

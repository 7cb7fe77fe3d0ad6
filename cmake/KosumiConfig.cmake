# find_package(Kosumi) gives a target for each module, such as Kosumi::board and Kosumi::engine.
if(NOT TARGET Kosumi::support)
    include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/KosumiTargets.cmake)
endif()

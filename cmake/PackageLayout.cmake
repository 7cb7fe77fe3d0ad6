# CPack reads this once for each kind of package. The components are those of Install.cmake.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_KOSUMI_BUILD};Kosumi;programs;/")
else()
    set(CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_KOSUMI_BUILD};Kosumi;archive;/")
endif()

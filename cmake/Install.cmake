include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(KOSUMI_NOTICES "" CACHE PATH "A folder with the licences of the libraries that are linked in")

# What a player needs. Further arguments go to every install().
function(kosumi_install_programs programs manual man_pages data)
    install(TARGETS kosumi kosumi-stats DESTINATION ${programs} ${ARGN})
    install(FILES README.md CHANGELOG.md DESTINATION ${manual} ${ARGN})
    install(DIRECTORY docs DESTINATION ${manual} ${ARGN} PATTERN man EXCLUDE)
    install(DIRECTORY configs gtp_scripts DESTINATION ${data} ${ARGN})
    install(PROGRAMS scripts/elo DESTINATION ${data}/scripts ${ARGN})
    if(WIN32)
        install(FILES "packaging/windows/Play Go.cmd" DESTINATION ${programs} ${ARGN})
    else()
        install(DIRECTORY docs/man/ DESTINATION ${man_pages} ${ARGN})
    endif()
    if(KOSUMI_NOTICES)
        install(DIRECTORY ${KOSUMI_NOTICES}/ DESTINATION ${manual}/notices ${ARGN})
    endif()
endfunction()

kosumi_install_programs(${CMAKE_INSTALL_BINDIR} ${CMAKE_INSTALL_DATAROOTDIR}/doc/kosumi
    ${CMAKE_INSTALL_MANDIR}/man6 ${CMAKE_INSTALL_DATADIR}/kosumi COMPONENT programs)
# In a download, the programs are the first thing that one sees.
kosumi_install_programs(. . docs/man . COMPONENT archive EXCLUDE_FROM_ALL)

# An outside program has to find the same libraries, so they must be installed ones.
if(NOT KOSUMI_LIBRARY_SOURCES)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Kosumi)
    get_property(modules GLOBAL PROPERTY kosumi_modules)
    install(TARGETS ${modules} EXPORT KosumiTargets COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY include/kosumi TYPE INCLUDE COMPONENT development)
    install(EXPORT KosumiTargets NAMESPACE Kosumi:: DESTINATION ${package} COMPONENT development)
    write_basic_package_version_file(KosumiConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES cmake/KosumiConfig.cmake cmake/Libraries.cmake
        ${PROJECT_BINARY_DIR}/KosumiConfigVersion.cmake DESTINATION ${package} COMPONENT development)
endif()

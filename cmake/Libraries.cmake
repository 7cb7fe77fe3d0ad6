# Finds the installed libraries. The installed CMake package reads this file too.
# Static libraries are preferred, so that the programs can be copied to another machine.
# Of Boost.Locale only the headers are used: its compiled part would bring 30 MB of ICU's data.

function(kosumi_import_library target library headers)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION ${library} INTERFACE_INCLUDE_DIRECTORIES ${headers})
endfunction()

# Takes the compiled parts of Boost that are needed.
function(kosumi_find_boost)
    find_package(Boost 1.74 REQUIRED CONFIG)
    file(GLOB static_boost ${Boost_DIR}/../../libboost_program_options*.a)
    if(static_boost AND NOT DEFINED Boost_USE_STATIC_LIBS)
        set(Boost_USE_STATIC_LIBS ON)
    endif()
    find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS ${ARGN})

    # Boost.Regex is only headers from 1.76 on. Before that, its imported target would link ICU too.
    add_library(Kosumi::boost_regex INTERFACE IMPORTED)
    if(Boost_VERSION VERSION_LESS 1.76)
        find_library(BOOST_REGEX_LIBRARY NAMES libboost_regex.a boost_regex REQUIRED)
        target_link_libraries(Kosumi::boost_regex INTERFACE ${BOOST_REGEX_LIBRARY})
    endif()
endfunction()

kosumi_find_boost(program_options ${kosumi_test_framework})
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)

find_path(UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY NAMES libuchardet.a uchardet REQUIRED)
kosumi_import_library(Kosumi::uchardet ${UCHARDET_LIBRARY} ${UCHARDET_HEADERS})

find_path(ZLIB_HEADERS zlib.h REQUIRED)
find_library(ZLIB_ARCHIVE NAMES libz.a z REQUIRED)
kosumi_import_library(Kosumi::zlib ${ZLIB_ARCHIVE} ${ZLIB_HEADERS})

find_path(LIBUV_HEADERS uv.h REQUIRED)
find_library(LIBUV_LIBRARY NAMES libuv_a.a libuv.a uv REQUIRED)
kosumi_import_library(Kosumi::libuv ${LIBUV_LIBRARY} ${LIBUV_HEADERS})
target_link_libraries(Kosumi::libuv INTERFACE Threads::Threads ${CMAKE_DL_LIBS}
    "$<$<PLATFORM_ID:Windows>:dbghelp;iphlpapi;ole32;psapi;userenv;ws2_32>")

if(NOT WIN32)
    find_package(Iconv REQUIRED)
    find_path(LIBEDIT_HEADERS histedit.h)
    find_library(LIBEDIT_LIBRARY edit)
    if(LIBEDIT_HEADERS AND LIBEDIT_LIBRARY)
        kosumi_import_library(Kosumi::libedit ${LIBEDIT_LIBRARY} ${LIBEDIT_HEADERS})
    else()
        message(STATUS "Without libedit, the arrow keys do not work at Kosumi's prompt")
    endif()
endif()

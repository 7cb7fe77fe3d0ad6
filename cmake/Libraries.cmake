# Finds the installed libraries. The installed CMake package reads this file too.
# Static libraries are preferred, so that the programs can be copied to another machine.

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

find_path(UTF8PROC_HEADERS utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
kosumi_import_library(Kosumi::utf8proc ${UTF8PROC_LIBRARY} ${UTF8PROC_HEADERS})
if(UTF8PROC_LIBRARY MATCHES "libutf8proc\\.a$")
    target_compile_definitions(Kosumi::utf8proc INTERFACE UTF8PROC_STATIC)
endif()

add_library(Kosumi::xbyak INTERFACE IMPORTED)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    find_path(XBYAK_HEADERS xbyak/xbyak_util.h REQUIRED)
    target_include_directories(Kosumi::xbyak INTERFACE ${XBYAK_HEADERS})
endif()

if(APPLE AND NOT ICU_ROOT)
    # Homebrew keeps ICU off the usual paths.
    set(ICU_ROOT /opt/homebrew/opt/icu4c /usr/local/opt/icu4c)
endif()
find_package(ICU REQUIRED COMPONENTS uc)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_library(ICU_ARCHIVE libicuuc.a)
    find_library(ICU_DATA_ARCHIVE libicudata.a)
endif()
add_library(Kosumi::icu INTERFACE IMPORTED)
target_include_directories(Kosumi::icu INTERFACE ${ICU_INCLUDE_DIRS})
if(ICU_ARCHIVE AND ICU_DATA_ARCHIVE)
    # The static ICU is not compiled in a way that a shared library could take in.
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    target_link_libraries(Kosumi::icu INTERFACE $<IF:${is_program},${ICU_ARCHIVE},ICU::uc>
        $<${is_program}:${ICU_DATA_ARCHIVE}> ${CMAKE_DL_LIBS})
else()
    target_link_libraries(Kosumi::icu INTERFACE ICU::uc)
endif()

if(NOT WIN32)
    find_path(LIBEDIT_HEADERS histedit.h)
    find_library(LIBEDIT_LIBRARY edit)
    if(LIBEDIT_HEADERS AND LIBEDIT_LIBRARY)
        kosumi_import_library(Kosumi::libedit ${LIBEDIT_LIBRARY} ${LIBEDIT_HEADERS})
    else()
        message(STATUS "Without libedit, the arrow keys do not work at Kosumi's prompt")
    endif()
endif()

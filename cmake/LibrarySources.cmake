# Gives the same targets as Libraries.cmake, for a toolchain that has no libraries installed: they
# are compiled from the sources that `fetch_library_sources` in scripts/toolchains.sh unpacks.
set(library_sources ${KOSUMI_LIBRARY_SOURCES})
set(KOSUMI_LIBRARY_HEADERS ${library_sources}/include CACHE PATH
    "The headers of Boost, fmt and nlohmann/json")
find_package(Threads REQUIRED)

function(kosumi_header_library target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${KOSUMI_LIBRARY_HEADERS})
    target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

function(kosumi_source_library target folder)
    string(REPLACE "::" "_" name ${target})
    list(TRANSFORM ARGN PREPEND ${library_sources}/${folder}/)
    file(GLOB files ${ARGN})
    list(FILTER files EXCLUDE REGEX "/(cpp|test)_main.cpp$")
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
    add_library(${target} ALIAS ${name})
    target_compile_options(${name} PRIVATE -w)
    target_link_libraries(${name} PUBLIC Boost::headers)
endfunction()

kosumi_header_library(Boost::headers)
kosumi_header_library(Kosumi::boost_regex)
kosumi_header_library(fmt::fmt-header-only FMT_HEADER_ONLY)
kosumi_header_library(nlohmann_json::nlohmann_json)

kosumi_source_library(Boost::program_options boost/libs/program_options/src
    cmdline.cpp convert.cpp options_description.cpp positional_options.cpp split.cpp
    utf8_codecvt_facet.cpp value_semantic.cpp)
kosumi_source_library(Boost::unit_test_framework boost/libs/test/src *.cpp)
target_compile_options(Boost_unit_test_framework PRIVATE -O0)
if(KOSUMI_QUICK)
    target_compile_options(Boost_program_options PRIVATE -O0)
endif()
set_target_properties(Boost_program_options Boost_unit_test_framework PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

kosumi_source_library(Kosumi::uchardet uchardet/src *.cpp LangModels/*.cpp)
target_include_directories(Kosumi_uchardet SYSTEM PUBLIC ${library_sources}/uchardet/src)

# Only the parts that read.
enable_language(C)
kosumi_source_library(Kosumi::zlib zlib adler32.c crc32.c gzlib.c gzread.c inffast.c inflate.c
    inftrees.c zutil.c)
target_include_directories(Kosumi_zlib SYSTEM PUBLIC ${library_sources}/zlib)
# Older versions of zlib take today's macOS for the classic one, and would define fdopen away.
target_compile_definitions(Kosumi_zlib PRIVATE HAVE_UNISTD_H $<$<PLATFORM_ID:Darwin>:fdopen=fdopen>)
target_compile_options(Kosumi_zlib PRIVATE -fno-sanitize=all)

# libuv's own build knows which files each system needs.
set(CMAKE_POLICY_VERSION_MINIMUM 3.10)
add_subdirectory(${library_sources}/libuv libuv EXCLUDE_FROM_ALL)
target_compile_options(uv_a PRIVATE -w -fno-sanitize=all)
target_include_directories(uv_a SYSTEM INTERFACE ${library_sources}/libuv/include)
add_library(Kosumi::libuv ALIAS uv_a)

kosumi_source_library(Kosumi::utf8proc utf8proc utf8proc.c)
target_include_directories(Kosumi_utf8proc SYSTEM PUBLIC ${library_sources}/utf8proc)
target_compile_definitions(Kosumi_utf8proc PUBLIC UTF8PROC_STATIC)
# It adds to a null pointer while it measures a text.
target_compile_options(Kosumi_utf8proc PRIVATE -fno-sanitize=undefined)

add_library(Kosumi::xbyak INTERFACE IMPORTED)
target_include_directories(Kosumi::xbyak INTERFACE ${library_sources}/xbyak)

# Only the converters, and what they stand on. Their tables come from CharacterSets.cmake.
set(icu_parts charstr cmemory cstring putil stringpiece uarrsort ucln_cmn ucmndata ucnv ucnv_bld
    ucnv_cb ucnv_cnv ucnv_err ucnv_ext ucnv_io ucnv_u16 ucnv_u8 ucnvlat1 ucnvmbcs ucnv2022 udata udatamem
    udataswp uenum uhash uinvchar umapfile umutex uobject ustr_cnv ustrfmt ustring utrace)
list(TRANSFORM icu_parts APPEND .cpp)
kosumi_source_library(Kosumi::icu icu/source/common ${icu_parts})
# These are not system headers, so that they come before those of an ICU that lies beside Boost.
target_include_directories(Kosumi_icu PUBLIC ${library_sources}/icu/source/common)
target_compile_definitions(Kosumi_icu PUBLIC U_STATIC_IMPLEMENTATION PRIVATE U_COMMON_IMPLEMENTATION
    UCONFIG_ONLY_HTML_CONVERSION UCONFIG_NO_FILE_IO U_ENABLE_DYLOAD=0 U_CHARSET_IS_UTF8)
target_compile_options(Kosumi_icu PRIVATE -fno-sanitize=undefined)
if(WIN32)
    # This file's code for Windows' locales and time zones would draw in most of ICU. The converters
    # use neither, so it is compiled as for POSIX.
    set_property(SOURCE ${library_sources}/icu/source/common/putil.cpp PROPERTY COMPILE_DEFINITIONS
        U_PLATFORM_USES_ONLY_WIN32_API=0 U_HAVE_NL_LANGINFO_CODESET=0 _POSIX_THREAD_SAFE_FUNCTIONS
        LC_MESSAGES=LC_CTYPE)
endif()
if(KOSUMI_QUICK)
    target_compile_options(Kosumi_icu PRIVATE -O0)
endif()

if(APPLE)
    # It is part of macOS. The linker needs only its name and those of its functions.
    add_library(Kosumi::libedit INTERFACE IMPORTED)
    target_link_libraries(Kosumi::libedit INTERFACE ${PROJECT_SOURCE_DIR}/packaging/macos/libedit.tbd)
    target_include_directories(Kosumi::libedit INTERFACE ${library_sources}/libedit/src)
elseif(KOSUMI_LIBEDIT_PREFIX)
    add_library(Kosumi::libedit INTERFACE IMPORTED)
    target_include_directories(Kosumi::libedit INTERFACE ${KOSUMI_LIBEDIT_PREFIX}/include)
    target_link_libraries(Kosumi::libedit INTERFACE
        ${KOSUMI_LIBEDIT_PREFIX}/lib/libedit.a ${KOSUMI_LIBEDIT_PREFIX}/lib/libtinfo.a)
endif()

if(KOSUMI_ZIG AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # musl's allocator calls the kernel several times in each playout, so `new` goes to mimalloc.
    # `malloc` stays musl's: some versions of mimalloc miss its `aligned_alloc`, and the mixture crashes.
    set(mimalloc ${library_sources}/mimalloc)
    set(allocator_sources ${mimalloc}/src/static.c ${mimalloc}/include/mimalloc-new-delete.h)
    add_library(kosumi_allocator OBJECT EXCLUDE_FROM_ALL ${allocator_sources})
    set_source_files_properties(${allocator_sources} PROPERTIES LANGUAGE CXX HEADER_FILE_ONLY OFF)
    target_include_directories(kosumi_allocator PRIVATE ${mimalloc}/include)
    target_compile_definitions(kosumi_allocator PRIVATE MI_LIBC_MUSL NDEBUG)
    target_compile_options(kosumi_allocator PRIVATE -w "SHELL:-x c++")
endif()

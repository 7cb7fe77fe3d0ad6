cmake_minimum_required(VERSION 3.18)
file(STRINGS include/kosumi/support/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(Kosumi VERSION ${version} LANGUAGES CXX
    DESCRIPTION "A Go engine that speaks the Go Text Protocol")

option(KOSUMI_TESTS "Build the tests" ON)
option(KOSUMI_WERROR "Treat compiler warnings as errors" OFF)
option(KOSUMI_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(KOSUMI_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
set(KOSUMI_LIBRARY_SOURCES "" CACHE PATH "Compile the libraries from here; see docs/building.md")

include(cmake/Toolchain.cmake)
if(KOSUMI_TESTS)
    set(kosumi_test_framework unit_test_framework)
endif()
if(KOSUMI_LIBRARY_SOURCES)
    include(cmake/LibrarySources.cmake)
else()
    include(cmake/Libraries.cmake)
endif()
include(cmake/Embed.cmake)

# A module is src/NAME, and may use only those above it. Headers that outside programs may use are
# in include/kosumi/NAME.
# It compiles as one file, which is several times faster to build and to lint.
function(kosumi_module name)
    file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    add_library(kosumi_${name} STATIC ${sources})
    set_target_properties(kosumi_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
        EXPORT_NAME ${name}
        # The trainer links the modules into a shared library.
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    set_property(GLOBAL APPEND PROPERTY kosumi_modules kosumi_${name})
    target_include_directories(kosumi_${name}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
    list(TRANSFORM ARGN PREPEND kosumi_)
    target_link_libraries(kosumi_${name} PUBLIC ${ARGN})
endfunction()

kosumi_module(support)
kosumi_module(board support)
kosumi_module(sgf board)
kosumi_module(reading board)
kosumi_module(nn board)
kosumi_module(search board)
kosumi_module(scoring reading search)
kosumi_module(solving nn reading search)
kosumi_module(play nn scoring)
kosumi_module(records sgf)
kosumi_module(companion play records solving)
kosumi_module(engine companion)
kosumi_module(gtp engine solving)
kosumi_module(analysis play)
kosumi_module(match sgf search)
kosumi_module(cli analysis gtp match)
kosumi_module(stats records)

target_compile_features(kosumi_support PUBLIC cxx_std_20)
target_link_libraries(kosumi_support PUBLIC fmt::fmt-header-only Boost::headers Threads::Threads
    PRIVATE Boost::program_options Kosumi::uchardet nlohmann_json::nlohmann_json)
target_link_libraries(kosumi_analysis PUBLIC nlohmann_json::nlohmann_json)
target_link_libraries(kosumi_cli PRIVATE Kosumi::boost_regex)
if(WIN32)
    file(GLOB system_sources CONFIGURE_DEPENDS src/support/windows/*.cpp)
    target_link_libraries(kosumi_support PRIVATE ntdll winmm)
else()
    file(GLOB system_sources CONFIGURE_DEPENDS src/support/posix/*.cpp)
    target_link_libraries(kosumi_support PRIVATE Iconv::Iconv)
endif()
target_sources(kosumi_support PRIVATE ${system_sources})
if(TARGET Kosumi::libedit)
    target_link_libraries(kosumi_support PRIVATE Kosumi::libedit)
    set_source_files_properties(src/support/line_editor.cpp PROPERTIES
        COMPILE_DEFINITIONS KOSUMI_HAS_LIBEDIT)
endif()
# Slow to compile and seldom changed.
set_source_files_properties(src/support/flat_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Static libraries cannot go into the trainer's shared one, so their users stay separable.
set_source_files_properties(src/support/command_line.cpp src/support/charset_detection.cpp
    src/support/line_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only these files are compiled for more than the baseline instruction set.
function(kosumi_kernel name)
    set(source src/nn/kernels/${name}.cpp)
    target_sources(kosumi_nn PRIVATE ${source})
    if(KOSUMI_FUZZ)
        # Tracing the arithmetic would take nearly all of a fuzzer's time.
        list(APPEND ARGN -fno-sanitize=fuzzer-no-link,undefined)
    endif()
    set_source_files_properties(${source} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;${ARGN}")
endfunction()

kosumi_kernel(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    kosumi_kernel(ssse3 -mssse3)
    kosumi_kernel(avx2 -mavx2)
    kosumi_kernel(avx_vnni -mavx2)
    kosumi_kernel(avx512 ${avx512_options} -mavx512bw)
    kosumi_kernel(avx512_vnni ${avx512_options} -mavx512vnni)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    kosumi_kernel(neon)
    kosumi_kernel(neon_dot ${dot_product_option})
endif()
target_compile_options(kosumi_nn PRIVATE -O3 -fno-trapping-math)

kosumi_embed(kosumi_nn network ${PROJECT_SOURCE_DIR}/networks/kosumi.knn)
kosumi_embed(kosumi_nn rank_model ${PROJECT_SOURCE_DIR}/networks/ranks.knn)
kosumi_embed(kosumi_nn rank_judge ${PROJECT_SOURCE_DIR}/networks/ranks-judge.knn)
kosumi_embed(kosumi_companion page_style ${PROJECT_SOURCE_DIR}/src/companion/page.css)
kosumi_embed(kosumi_companion page_script ${PROJECT_SOURCE_DIR}/src/companion/page.js)
kosumi_embed(kosumi_solving problem_model ${PROJECT_SOURCE_DIR}/networks/problems.knn)
foreach(level easy normal hard crazy)
    kosumi_embed(kosumi_play ${level} ${PROJECT_SOURCE_DIR}/configs/${level}.cfg)
endforeach()

function(kosumi_program name)
    add_executable(${name} ${ARGN})
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
        target_sources(${name} PRIVATE ${folder}/kosumi.rc ${folder}/wildcards.cpp)
    endif()
endfunction()

kosumi_program(kosumi src/programs/kosumi.cpp)
target_link_libraries(kosumi PRIVATE kosumi_cli)
kosumi_program(kosumi-stats src/programs/kosumi_stats.cpp)
target_link_libraries(kosumi-stats PRIVATE kosumi_stats)

# The trainer loads this, for its layers and for the engine's own inputs and moves.
file(GLOB training_sources CONFIGURE_DEPENDS train/native/*.cpp)
add_library(training MODULE EXCLUDE_FROM_ALL ${training_sources})
target_link_libraries(training PRIVATE kosumi_engine kosumi_solving)
target_include_directories(training PRIVATE src)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    target_compile_options(training PRIVATE -march=native)
endif()
target_compile_options(training PRIVATE -O3 -ffp-contract=fast)

if(KOSUMI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
include(cmake/Install.cmake)
include(cmake/Packages.cmake)

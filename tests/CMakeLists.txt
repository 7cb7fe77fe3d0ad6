set(KOSUMI_TEST_SUITES "." CACHE STRING "A pattern for the modules whose tests are compiled")

add_library(test_helpers STATIC helpers/main.cpp helpers/helpers.cpp helpers/process.cpp
    helpers/tiny_network.cpp)
set_target_properties(test_helpers PROPERTIES UNITY_BUILD ON)
target_include_directories(test_helpers PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_helpers PUBLIC kosumi_cli kosumi_stats Boost::unit_test_framework)
target_compile_definitions(test_helpers PUBLIC
    KOSUMI_SOURCE="${PROJECT_SOURCE_DIR}" KOSUMI_BUILD="${PROJECT_BINARY_DIR}")
# Optimising Boost.Test's macros takes far longer than running them.
set(KOSUMI_TEST_OPTIMISATION -O0 CACHE STRING "How the tests themselves are optimised")
target_compile_options(test_helpers PUBLIC ${KOSUMI_TEST_OPTIMISATION})

kosumi_program(stub-engine helpers/stub_engine.cpp)
target_link_libraries(stub-engine PRIVATE kosumi_support)

add_library(planted_players STATIC study/planted_players.cpp)
target_link_libraries(planted_players PUBLIC kosumi_review)
kosumi_program(measure-study study/measure.cpp)
target_include_directories(measure-study PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(measure-study PRIVATE planted_players)
target_compile_options(measure-study PRIVATE -O0)

# One program holds every module's tests, each module as a suite and a unit of compilation.
kosumi_program(kosumi-tests)
add_dependencies(kosumi-tests kosumi kosumi-stats stub-engine)
target_link_libraries(kosumi-tests PRIVATE test_helpers planted_players)
set_target_properties(kosumi-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(module support board sgf reading kernels nn katago search scoring solving play records
        explain review practice engine gtp analysis match terminal cli embedded)
    if(NOT module MATCHES "${KOSUMI_TEST_SUITES}")
        continue()
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
    target_sources(kosumi-tests PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${module})
    add_test(NAME ${module} COMMAND kosumi-tests --run_test=${module}_tests)
endforeach()

# The logic is tested with a network that never changes, and the embedded one has a gate of its own.
set(pinned_network ${CMAKE_CURRENT_SOURCE_DIR}/data/format3.knn)
set(regress kosumi regress --threads 1 --seed 1)
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gtp_scripts/*.tst)
add_test(NAME gtp_scripts COMMAND ${regress} --network ${pinned_network} --playouts 400 ${scripts})
foreach(level easy normal hard crazy)
    add_test(NAME endings_${level} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/gtp_scripts
        COMMAND ${regress} --network ${pinned_network} --level ${level} scoring.tst passing.tst)
endforeach()
add_test(NAME embedded_scripts COMMAND ${regress} --playouts 400 ${scripts})
add_test(NAME embedded_endings WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/gtp_scripts
    COMMAND ${regress} --level easy scoring.tst passing.tst)

if(NOT KOSUMI_LIBRARY_SOURCES AND NOT KOSUMI_SANITIZE)
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
    add_test(NAME package COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test
        ${CMAKE_CURRENT_SOURCE_DIR}/package ${CMAKE_CURRENT_BINARY_DIR}/package
        --build-generator ${CMAKE_GENERATOR} --build-options -DKosumi_ROOT=${prefix}
        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}"
        --test-command outside)
    set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(package PROPERTIES FIXTURES_REQUIRED installed
        PASS_REGULAR_EXPRESSION "White plays [A-J][1-9].*Black should play [A-J][1-9].*Estimate: [BW0]")
endif()

find_program(PYTHON python3)
if(PYTHON AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME scripts COMMAND ${PYTHON} -B -m unittest discover ${CMAKE_CURRENT_SOURCE_DIR}/scripts)
    set_tests_properties(scripts PROPERTIES ENVIRONMENT KOSUMI_PROGRAM=$<TARGET_FILE:kosumi>)
endif()

if(KOSUMI_FUZZ)
    # Each links only its own module, so that one can be built without the others.
    set(readers gtp sgf server_record query network katago)
    set(modules gtp sgf sgf analysis nn katago)
    foreach(reader module IN ZIP_LISTS readers modules)
        kosumi_program(fuzz-${reader} fuzz/${reader}.cpp)
        target_link_libraries(fuzz-${reader} PRIVATE kosumi_${module} -fsanitize=fuzzer)
        target_include_directories(fuzz-${reader} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    endforeach()
else()
    # So that they are still compiled and linted.
    add_library(fuzz_targets OBJECT fuzz/gtp.cpp fuzz/sgf.cpp fuzz/server_record.cpp fuzz/query.cpp
        fuzz/network.cpp fuzz/katago.cpp)
    target_link_libraries(fuzz_targets PRIVATE kosumi_analysis kosumi_gtp)
    target_include_directories(fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()

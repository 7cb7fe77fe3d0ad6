# ICU's data is 30 MB, of which game records need 1 MB. A program that is linked with the target
# kosumi_character_sets holds only that part, and the linker then passes over ICU's own data.

# Takes the file with all of ICU's data, such as icudt72l.dat. Its name says which ICU can read it.
function(kosumi_pack_character_sets all_data)
    find_program(ICU_ICUPKG_EXECUTABLE icupkg PATHS /usr/sbin REQUIRED)
    set(list ${PROJECT_SOURCE_DIR}/cmake/character_sets.txt)
    set(folder ${PROJECT_BINARY_DIR}/embedded/character_sets)
    get_filename_component(name ${all_data} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${list})
    macro(icupkg)
        execute_process(COMMAND ${ICU_ICUPKG_EXECUTABLE} ${ARGN} WORKING_DIRECTORY ${folder}
            RESULT_VARIABLE failure)
        if(failure)
            message(FATAL_ERROR "icupkg could not take the character sets from ${all_data}")
        endif()
    endmacro()

    file(REMOVE_RECURSE ${folder})
    file(MAKE_DIRECTORY ${folder})
    icupkg(--extract ${list} ${all_data})
    file(GLOB tables RELATIVE ${folder} ${folder}/*)
    list(JOIN tables "\n" tables)
    file(WRITE ${folder}/tables.txt "${tables}\n")
    icupkg(--add tables.txt new ${name})

    kosumi_read_escaped(${folder}/${name} bytes)
    file(CONFIGURE OUTPUT ${folder}.cpp @ONLY CONTENT [[
#include <unicode/utypes.h>
extern "C" {
alignas(16) extern const char U_ICUDATA_ENTRY_POINT[] = "@bytes@";
}
]])
    add_library(kosumi_character_sets OBJECT ${folder}.cpp)
    target_link_libraries(kosumi_character_sets PRIVATE Kosumi::icu)
endfunction()

if(KOSUMI_LIBRARY_SOURCES)
    file(GLOB icu_data ${KOSUMI_LIBRARY_SOURCES}/icu/source/data/in/icudt*l.dat)
    kosumi_pack_character_sets(${icu_data})
elseif(ICU_DATA_ARCHIVE AND ICU_ICUPKG_EXECUTABLE)
    # The installed library is one object file, whose constants are the data file.
    string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
    set(icu_data ${PROJECT_BINARY_DIR}/icudt${icu_major}l.dat)
    execute_process(COMMAND ${CMAKE_AR} p ${ICU_DATA_ARCHIVE} OUTPUT_FILE ${icu_data})
    execute_process(COMMAND ${CMAKE_OBJCOPY} -O binary --only-section=.rodata ${icu_data})
    kosumi_pack_character_sets(${icu_data})
    file(REMOVE ${icu_data})
endif()

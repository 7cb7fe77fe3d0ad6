# All are linked statically or are only headers, except iconv, which comes with the system.
# Of Boost.Locale only the headers are used: its compiled part would bring 30 MB of ICU's data.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)

find_path(UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY NAMES libuchardet.a uchardet REQUIRED)
add_library(uchardet UNKNOWN IMPORTED)
set_target_properties(uchardet PROPERTIES
    IMPORTED_LOCATION ${UCHARDET_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UCHARDET_HEADERS})

# Boost.Regex is only headers from 1.76 on. Before that, its imported target would link ICU too.
add_library(boost_regex INTERFACE)
if(Boost_VERSION VERSION_LESS 1.76)
    find_library(BOOST_REGEX_LIBRARY libboost_regex.a REQUIRED)
    target_link_libraries(boost_regex INTERFACE ${BOOST_REGEX_LIBRARY})
endif()

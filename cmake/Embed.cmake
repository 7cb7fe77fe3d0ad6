# Sets VARIABLE to the bytes of FILE, as they are written in a C++ string.
function(kosumi_read_escaped file variable)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    set(${variable} "${bytes}" PARENT_SCOPE)
endfunction()

# Compiles FILE into TARGET as `std::string_view kosumi::embedded::NAME()`.
function(kosumi_embed target name file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    kosumi_read_escaped(${file} bytes)
    set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace kosumi::embedded {
std::string_view @name@() {
    static constexpr char bytes[] = "@bytes@";
    return {bytes, sizeof bytes - 1};
}
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

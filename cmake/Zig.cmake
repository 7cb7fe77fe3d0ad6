# A toolchain file: Zig's Clang and libc++ for the system that KOSUMI_TARGET names, such as
# windows-x86_64, macos-arm64 or linux-arm64. KOSUMI_ZIG is the path of Zig.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES KOSUMI_TARGET KOSUMI_ZIG)
string(REGEX REPLACE ".*-" "" CMAKE_SYSTEM_PROCESSOR ${KOSUMI_TARGET})
string(REPLACE arm64 aarch64 CMAKE_SYSTEM_PROCESSOR ${CMAKE_SYSTEM_PROCESSOR})
if(KOSUMI_TARGET MATCHES ^windows)
    set(CMAKE_SYSTEM_NAME Windows)
    set(triple ${CMAKE_SYSTEM_PROCESSOR}-windows-gnu)
elseif(KOSUMI_TARGET MATCHES ^macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_SYSTEM_VERSION 20)
    set(triple ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
else()
    # With musl the programs are static, and run on any distribution.
    set(CMAKE_SYSTEM_NAME Linux)
    set(triple ${CMAKE_SYSTEM_PROCESSOR}-linux-musl)
endif()

# CMake wants one program for each tool.
function(zig_tool variable name)
    set(script ${CMAKE_BINARY_DIR}/zig/${name})
    list(JOIN ARGN " " arguments)
    file(CONFIGURE OUTPUT ${script} CONTENT "#!/bin/sh\nexec '${KOSUMI_ZIG}' ${arguments} \"$@\"\n" @ONLY)
    file(CHMOD ${script} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(${variable} ${script} CACHE FILEPATH "")
endfunction()

# Unlike Clang, Zig adds debugging information unless told not to, and UBSan where it does not optimise.
zig_tool(CMAKE_CXX_COMPILER clang++ c++ -target ${triple} -g0 -s -fno-sanitize=undefined)
zig_tool(CMAKE_C_COMPILER clang cc -target ${triple} -g0 -s -fno-sanitize=undefined)
zig_tool(CMAKE_AR ar ar)
zig_tool(CMAKE_RANLIB ranlib ranlib)
zig_tool(CMAKE_RC_COMPILER rc rc)
# Zig strips as it links, and no library here has an install name.
set(CMAKE_STRIP true CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "")
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

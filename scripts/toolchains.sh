# Sourced by the scripts that build for other systems, or with another compiler. They run on Debian
# or Ubuntu, and keep what they fetch in `cache`.
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/kosumi
zig_env=$cache/zig-env
sources=$cache/library-sources
cores=$(getconf _NPROCESSORS_ONLN)

# Runs apt-get with the source packages of this machine's repositories, and changes none of its settings.
apt_with_sources() {
    local state=$sources.partial/apt list
    mkdir -p "$state/lists/partial" "$state/parts"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [ -f "$list" ] || continue
        sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$state/parts/${list##*/}"
    done
    quietly apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$state/parts" \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o Acquire::Retries=3 "$@"
}

# Unpacks a source package's upstream files into a folder. Further arguments choose among them.
unpack_source() {
    local archives=("$1"_*.orig.tar.*z*)
    mkdir "$2"
    tar --extract --file "${archives[0]}" --directory "$2" --strip-components 1 \
        --no-same-owner --wildcards "${@:3}"
    basename "${archives[0]%.orig.*}" | tr _ ' ' >"$2/source-package"
}

# Fills `sources` with a folder for each library, and one include folder for all that are headers.
fetch_library_sources() {
    take_turns
    [ -d "$sources/icu" ] && return
    echo "Fetching the libraries' sources into $sources" >&2
    install_packages bzip2 xz-utils
    local whole=(uchardet utf8proc xbyak zlib libedit ncurses mimalloc)
    rm -rf "$sources" "$sources.partial"
    mkdir -p "$sources.partial/include"
    (
        cd "$sources.partial" || exit
        apt_with_sources update
        boost=$(/usr/lib/apt/apt-helper cat-file apt/lists/*Sources* | sed -n 's/^Package: \(boost1\.[0-9]*\)$/\1/p' |
            sort -V | tail -1)
        apt_with_sources source --download-only --tar-only \
            "$boost" fmtlib icu libuv1 nlohmann-json3 "${whole[@]}"
        unpack_source "$boost" boost '*/LICENSE_1_0.txt' '*/libs/*/include/boost/*' \
            '*/libs/program_options/src/*' '*/libs/test/src/*'
        unpack_source fmtlib fmt
        unpack_source libuv1 libuv
        unpack_source nlohmann-json3 json '*/LICENSE.MIT' '*/single_include/*'
        unpack_source icu icu '*/LICENSE' '*/source/common/*' '*/source/data/in/*.dat'
        for library in "${whole[@]}"; do unpack_source "$library" "$library"; done
        cp -rl boost/libs/*/include/. boost/libs/numeric/*/include/. fmt/include/. \
            json/single_include/. include
        rm -r apt ./*.tar.*
    )
    mv "$sources.partial" "$sources"
} 9<"$root/scripts/toolchains.sh"

# Configures a build folder with libraries compiled from `sources`. Further arguments go to CMake.
configure_with_sources() {
    install_packages cmake icu-devtools ninja-build
    fetch_library_sources
    local launcher
    launcher=$(command -v ccache || true)
    quietly cmake -S "$root" -B "$1" -G Ninja -DKOSUMI_WERROR=ON "-DKOSUMI_LIBRARY_SOURCES=$sources" \
        "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher" "${@:2}"
}

set_up_zig() {
    take_turns
    [ -x "$zig_env/bin/zig" ] || create_environment Zig "$zig_env" zig=0.15
    # Zig's licence stays in conda's package cache, which may be emptied later.
    local package
    [ -f "$zig_env/LICENSE" ] && return
    package=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)".*/\1/p' "$zig_env"/conda-meta/zig-[0-9]*.json)
    cp "$package/info/licenses/zig-source/LICENSE" "$zig_env"
} 9<"$root/cmake/Zig.cmake"

# Builds libedit, and the terminal descriptions' reader from ncurses, for a Linux target in `$2`.
build_libedit() {
    [ -f "$2/lib/libedit.a" ] && return
    echo "Building libedit for $1" >&2
    install_packages gcc make
    local cpu=${1#linux-} prefix=$2 zig=$zig_env/bin/zig
    local host=${cpu/arm64/aarch64}-linux-musl
    local options=("--host=$host" "--build=$("$sources/ncurses/config.guess")" "--prefix=$prefix"
        "CC=$zig cc -target $host" "CFLAGS=-O2 -g0 -s -D__STDC_ISO_10646__=201206L"
        "AR=$zig ar" "RANLIB=$zig ranlib")
    rm -rf "$prefix"
    mkdir -p "$prefix"/{lib,work/ncurses,work/libedit}
    (
        cd "$prefix/work/ncurses" || exit
        quietly "$sources/ncurses/configure" "${options[@]}" --with-build-cc=gcc --with-termlib \
            --disable-widec --without-{ada,cxx,debug,manpages,progs,tests} \
            --with-default-terminfo-dir=/usr/share/terminfo \
            --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo
        quietly make -C include
        quietly make -C ncurses -j "$cores" ../lib/libtinfo.a
        cp lib/libtinfo.a "$prefix/lib"

        cd ../libedit || exit
        quietly "$sources/libedit/configure" "${options[@]}" --disable-shared --disable-examples \
            "CPPFLAGS=-I$prefix/work/ncurses/include" "LDFLAGS=-L$prefix/lib"
        quietly make -C src -j "$cores" install
    )
    rm -r "$prefix/work"
}

# Takes a target of cmake/Zig.cmake, and the build folder to configure. Further arguments go to CMake.
configure_for() {
    set_up_zig
    configure_with_sources "$2" --toolchain "$root/cmake/Zig.cmake" \
        "-DKOSUMI_TARGET=$1" "-DKOSUMI_ZIG=$zig_env/bin/zig" "${@:3}"
}

# Prepares Wine with a Windows of its own, and ends that Windows when the script ends.
start_wine() {
    # Without the overrides, the first start offers to download .NET and a browser engine.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
        LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill || true' EXIT
    # Wine's services would otherwise start with every test, and hold its output open.
    wineserver --persistent </dev/null >/dev/null 2>&1 || true
    wine wineboot --init </dev/null >/dev/null 2>&1
}

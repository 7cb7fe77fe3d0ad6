# Sourced by the other scripts. Everything here writes to standard error, because a GUI may be
# reading standard output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
train_env=${KOSUMI_TRAIN_ENV:-${XDG_CACHE_HOME:-$HOME/.cache}/kosumi/train-env}
lint_env=${XDG_CACHE_HOME:-$HOME/.cache}/kosumi/lint-env

# Installs whichever of these Debian packages are missing.
install_packages() {
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] && return
    take_turns
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    if ! { "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2 </dev/null; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
} 9<"$root/scripts"

install_build_tools() {
    local packages=(g++ cmake make libboost-program-options-dev libboost-regex-dev libboost-test-dev
        libedit-dev libfmt-dev libicu-dev libuchardet-dev libutf8proc-dev libuv1-dev
        nlohmann-json3-dev zlib1g-dev)
    [ "$(uname -m)" != x86_64 ] || packages+=(libxbyak-dev)
    install_packages "${packages[@]}"
}

# Waits until no other script is in the calling function, which has a file open as descriptor 9.
# Workers started together would wreck each other's build. macOS has no flock, and goes on at once.
take_turns() {
    flock 9 2>/dev/null || true
}

# Builds the given targets in build/, and prints nothing if they are up to date.
build() {
    take_turns
    if [ ! -x "$root/build/kosumi" ]; then
        if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
            install_build_tools
        fi
        echo "Building Kosumi. The first time takes a minute or two." >&2
        quietly cmake -S "$root" -B "$root/build" || {
            echo "Kosumi needs a C++20 compiler, CMake, Boost, fmt, ICU, libuv, nlohmann/json, uchardet, utf8proc, Xbyak and zlib." >&2
            echo "On macOS: xcode-select --install; brew install cmake boost fmt icu4c libuv nlohmann-json uchardet utf8proc xbyak" >&2
            exit 1
        }
    fi
    quietly cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@"
} 9<"$root/CMakeLists.txt"

# Shows a command's output only if it fails. Standard input is left for the engine, and a daemon
# that the command leaves behind must not keep the turn.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null 9<&-) || {
        echo "$output" >&2
        return 1
    }
}

# Installs ESLint, and Playwright without its browsers.
set_up_page_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    (cd "$root/tests/page" && quietly npm install --no-audit --no-fund)
}

# Makes a Python environment from conda-forge. Takes what it is for, its folder, and the packages.
create_environment() {
    local tool
    take_turns
    for tool in micromamba mamba conda; do
        command -v $tool >/dev/null || continue
        echo "Installing $1 into $2" >&2
        quietly $tool create --yes --prefix "$2" --override-channels --channel conda-forge "${@:3}"
        return
    done
    echo "Installing $1 needs micromamba, mamba or conda. Install one and run this again." >&2
    exit 1
} 9<"$root/scripts/common.sh"

# Makes the environment for training, in `train_env`.
set_up_training() {
    take_turns
    [ -x "$train_env/bin/mypy" ] && [ -x "$train_env/bin/katago" ] && return
    create_environment "PyTorch and KataGo" "$train_env" --file "$root/train/requirements.txt"
} 9<"$root/train"

# Makes a small environment in `lint_env`, with the training environment's versions of the linters.
set_up_python_linters() {
    take_turns
    [ -x "$lint_env/bin/mypy" ] && return
    local packages
    read -r -d '' -a packages < <(grep -E '^(python|numpy|mypy|ruff)\b' "$root/train/requirements.txt") || true
    create_environment "ruff and mypy" "$lint_env" "${packages[@]}"
} 9<"$root/train"

# Runs the tests of the build in the current folder. Arguments go to ctest.
run_ctest() {
    ctest --output-on-failure --no-tests=error --timeout 1200 \
        --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
}

# Plays and reviews a game through Sabaki's own libraries.
test_with_sabaki() {
    command -v npm >/dev/null || install_packages nodejs npm
    (cd "$root/tests/sabaki" && npm install --silent --no-audit --no-fund && node --test sabaki.test.js)
}

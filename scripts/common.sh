# shellcheck shell=sh
# Installing and building, for the scripts that source this file from the project's root.
#
# A folder names the Debian packages that it needs in a packages.txt. Those under tests/ are for
# testing, the one in .ci/ is for linting, and all others are for building.

# shellcheck disable=SC2034
build_dir=${TAUEC_BUILD_DIR:-$PWD/build}
jobs=$(getconf _NPROCESSORS_ONLN)

say() {
    printf '%s\n' "$*" >&2
}

# listed_packages FOLDER...: the names in those folders' packages.txt files.
listed_packages() {
    for folder; do
        [ ! -f "$folder/packages.txt" ] || sed 's/#.*//' "$folder/packages.txt"
    done
}

build_packages() {
    for folder in . *; do
        [ "$folder" = tests ] || listed_packages "$folder"
    done
}

test_packages() {
    build_packages
    listed_packages tests tests/*
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
}

# install_packages NAME...: installs those that are missing, and fails if it cannot. On a system
# without apt it only names them, since their equivalents may well be there.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This needs your system's equivalents of these Debian packages: $*"
        return 0
    fi
    missing=
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        say "Packages are missing. As root, run: apt-get install$missing"
        return 1
    fi
    say "Installing missing packages:$missing"
    apt_get update || say "Some package lists could not be updated; trying those at hand."
    apt_get install -y --no-install-recommends $missing >/dev/null
}

# configure DIR [CMAKE OPTION...]
configure() {
    directory=$1
    shift
    if [ ! -f "$directory/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    cmake -S . -B "$directory" --log-level=WARNING "$@"
}

# build DIR [TARGET...]
build() {
    directory=$1
    shift
    cmake --build "$directory" --parallel "$jobs" ${1:+--target} "$@"
}

# build_quietly DIR [TARGET...]: shows the build's output only if it fails.
build_quietly() {
    build "$@" >"$1/build.log" || { cat "$1/build.log"; return 1; }
}

# run_tests DIR [CTEST OPTION...]: runs CTest, then repeats why any test was skipped.
run_tests() {
    directory=$1
    shift
    outcome=0
    ctest --test-dir "$directory" -j "$jobs" --output-on-failure --no-tests=error "$@" || outcome=$?
    sed -n '/^Output:$/,/<end of output>$/s/.*SKIPPED/SKIPPED/p' \
        "$directory/Testing/Temporary/LastTest.log"
    return "$outcome"
}

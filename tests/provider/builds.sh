# shellcheck shell=sh disable=SC2154
# Other builds of OpenSSL, for the tests in tests/full. Source it after their common.sh.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tauec

# conda_openssl SERIES: sets $prefix to conda-forge's newest OpenSSL of that series, such as 3 or 4.0.
conda_openssl() {
    prefix=$cache/openssl-conda-$1
    [ ! -x "$prefix/bin/openssl" ] || return 0
    need_commands micromamba
    micromamba create -q -y -p "$prefix" -c conda-forge "openssl=$1" >&2
}

# openssl_source SERIES: sets $source to that release's source tree.
openssl_source() {
    need_packages dpkg-dev debian-archive-keyring perl make
    source=$(scripts/openssl-source "$1") || skip "could not fetch the source of OpenSSL $1"
}

# build_modules_for PREFIX DIR [TARGET...]: builds the provider against the OpenSSL in PREFIX.
build_modules_for() {
    configure "$2" -DOPENSSL_ROOT_DIR="$1" -DTAUEC_WERROR=ON
    modules=$2
    shift 2
    build "$modules" tauec_provider "$@"
}

# test_modules_for PREFIX DIR: builds the provider, and the engine if it can be, and runs their tests.
test_modules_for() {
    say "== $("$1/bin/openssl" version)"
    build_modules_for "$1" "$2" provider_tests
    if grep -q '^TAUEC_HAVE_ENGINE:INTERNAL=1' "$2/CMakeCache.txt"; then
        build "$2" engine_tests
    fi
    run_tests "$2" -R '^(pytest\.)?(provider|engine)$'
}

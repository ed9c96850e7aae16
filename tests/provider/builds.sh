# shellcheck shell=sh disable=SC2034,SC2154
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

# One tree serves every OpenSSL in turn, so that the arithmetic, which uses none, is compiled once.
other_build=$build_dir/full/other-openssl

# build_provider_for PREFIX [TARGET...]: builds it in $other_build, against the OpenSSL in PREFIX.
build_provider_for() {
    rm -rf "$other_build/engines-3"
    configure "$other_build" -U '*OPENSSL*' -U TAUEC_HAVE_ENGINE -DOPENSSL_ROOT_DIR="$1"
    shift
    build "$other_build" tauec_provider "$@"
}

# test_modules_for PREFIX: builds the provider, and the engine if it can be, and runs their tests.
test_modules_for() {
    say "== $("$1/bin/openssl" version)"
    build_provider_for "$1" provider_tests
    if grep -q '^TAUEC_HAVE_ENGINE:INTERNAL=1' "$other_build/CMakeCache.txt"; then
        build "$other_build" engine_tests
    fi
    run_tests "$other_build" -R '^(pytest\.)?(provider|provider\.portable|engine)$'
}

# compare_with_stock: the differential suite on the last build, and then under AddressSanitizer.
compare_with_stock() {
    build_quietly "$other_build" differential_tests differential_tests_asan
    "$other_build/bin/differential_tests"
    # GCC 12's leak checker can crash on the thread-local storage of a loaded module.
    ASAN_OPTIONS=intercept_tls_get_addr=0 "$other_build/bin/differential_tests_asan"
}

# shellcheck shell=sh
# For the executables in this folder, which `scripts/test --full` runs. Each starts with
#
#     . "$(dirname "$0")/common.sh"
#
# and then stands in the project's root, with the functions of scripts/common.sh, the default build
# in $build_dir, and a folder of its own, kept between runs, in $work_dir.

set -eu
cd "$(dirname "$0")/../.."
. scripts/common.sh

work_dir=$build_dir/full/$(basename "$0")
mkdir -p "$work_dir"

# skip REASON: ends this test as skipped.
skip() {
    say "SKIPPED $(basename "$0"): $*"
    exit 77
}

# need_packages NAME...: installs Debian packages, or skips the test.
need_packages() {
    install_packages "$@" || skip "could not install $*"
}

# need_commands NAME...: skips the test unless all of them are on PATH.
need_commands() {
    for name; do
        command -v "$name" >/dev/null || skip "$name is not installed"
    done
}

# need_java: installs a JDK and Maven unless both are on PATH, or skips the test.
need_java() {
    command -v javac >/dev/null && command -v mvn >/dev/null ||
        need_packages default-jdk-headless maven
}

# fetch_bouncy_castle PART...: puts jars such as bcprov into $work_dir, or skips the test.
fetch_bouncy_castle() {
    for part; do
        mvn --quiet --batch-mode org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy \
            -Dartifact="org.bouncycastle:$part-jdk18on:1.87" -DoutputDirectory="$work_dir" ||
            skip "could not fetch Bouncy Castle"
    done
}

# need_live_network: skips the test unless it can run a tunnel and a hop in network namespaces.
need_live_network() {
    need_packages iproute2 iptables
    unshare --net ip6tables -t mangle -A FORWARD -j NFQUEUE ||
        skip "no network namespace with NFQUEUE"
    [ -w /dev/net/tun ] || skip "no TUN device"
}

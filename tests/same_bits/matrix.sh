#!/usr/bin/env bash
# Builds same-bits in each named way, and checks the recorded hashes on each vector path.
# `./dev bits` runs it, having installed the compilers.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
builds=$here/../../build/bits
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
every_way=(gcc-release gcc-debug clang-release clang-debug arm-release arm-debug races)

# Unpacks Debian's arm64 libccd and xsimd in the build folder. The system's own lists are left alone.
get_arm_libraries() {
    local folder=$builds/arm-libraries package
    [[ -d $folder/usr ]] && return
    mkdir -p "$folder/lists/partial"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
               -o "Dir::State::Lists=$folder/lists" -o Dir::State::status=/dev/null
               -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || echo "bits: apt-get update failed; trying the lists as they are" >&2
    (cd "$folder" && "${apt[@]}" download libccd-dev libccd2 libxsimd-dev)
    for package in "$folder"/*.deb; do dpkg-deb -x "$package" "$folder"; done
    # libccd names the maths library by its path on an arm64 system.
    find "$folder/usr" -name 'ccd*.cmake' -exec sed -i 's|/usr/lib/aarch64-linux-gnu/libm\.so|m|' {} +
}

check() {
    local way=$1 build=$builds/$1 options=() runner=() paths=(scalar widest) path
    [[ $(uname -m) != x86_64 ]] || paths=(scalar sse2 widest)
    case $way in
    gcc-*) options=(-DCMAKE_CXX_COMPILER=g++) ;;
    clang-*) options=(-DCMAKE_CXX_COMPILER=clang++) ;;
    arm-*)
        get_arm_libraries
        options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
                 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
                 "-DCMAKE_PREFIX_PATH=$builds/arm-libraries/usr")
        runner=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
        paths=(scalar widest)
        ;;
    races)
        options=(-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Races
                 "-DCMAKE_CXX_FLAGS_RACES=-O1 -gline-tables-only -fsanitize=thread")
        # Older ThreadSanitizers cannot start under the address randomisation of newer kernels.
        if setarch -R true 2>/dev/null; then runner=(setarch -R); fi
        paths=(widest)
        ;;
    esac
    case $way in
    *-release) options+=(-DCMAKE_BUILD_TYPE=Release) ;;
    *-debug) options+=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0) ;;
    esac

    cmake -S "$here" -B "$build" -G Ninja --log-level=NOTICE "${options[@]}" >/dev/null
    cmake --build "$build" --parallel "$jobs" --target same-bits -- --quiet
    for path in "${paths[@]}"; do
        printf '%s, ' "$way"
        SUREFOOT_VECTOR_PATH=$path "${runner[@]}" "$build/tests/bin/same-bits" "$here/hashes.txt" ||
            status=1
    done
}

(($#)) || set -- "${every_way[@]}"
for way in "$@"; do
    [[ " ${every_way[*]} " == *" $way "* && $way != *" "* ]] ||
        { echo "bits: there is no build \"$way\". There are: ${every_way[*]}" >&2; exit 2; }
done
status=0
for way in "$@"; do check "$way"; done
exit "$status"

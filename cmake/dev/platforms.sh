# Part of ./dev: the whole suite on another platform, and with other versions of the dependencies.
# shellcheck shell=bash disable=SC2034,SC2154

need_micromamba() {
    have micromamba || fail "this takes packages from conda-forge, and needs micromamba on the path"
}

# Prints the file of CMake settings that points every fetch at a local copy.
local_sources() {
    local folder=${SUREFOOT_SOURCES:-$root/build/sources}
    [[ -f $folder/sources.cmake ]] || need_micromamba
    "$root/tests/package/sources.sh" "$folder" >&2 && echo "$folder/sources.cmake"
}

# build_elsewhere NAME OPTIONS...: with asserts, and optimised just enough for the long tests. At
# that level g++ takes the copy of an empty std::optional for a read of uninitialised memory.
build_elsewhere() {
    cmake -S "$root" -B "$root/build/$1" -G Ninja --log-level=NOTICE -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_CXX_FLAGS_DEBUG='-O1 -Wno-maybe-uninitialized' -DSUREFOOT_WARNINGS_AS_ERRORS=ON \
        -DCMAKE_PROJECT_surefoot_INCLUDE="$root/cmake/Precompile.cmake" "${@:2}" >/dev/null
    cmake --build "$root/build/$1" --parallel "$jobs" -- -k 0 >&2
}

test_elsewhere() {
    ctest --test-dir "$root/build/$1" --parallel "$jobs" --no-tests=error --output-on-failure "${@:2}"
}

# One server for many programs, each of which would otherwise wait for its own. It leaves when it
# has been idle for a minute.
start_wine() {
    wineserver --wait
    wineserver --persistent=60 >/dev/null 2>&1
    wineboot --init >/dev/null 2>&1
}

# Linked statically, because the tests replace operator new, which a DLL would not notice.
test_on_windows() {
    local sources
    sources=$(local_sources)
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all
    mkdir -p "$WINEPREFIX"
    build_elsewhere windows -C "$sources" --toolchain "$root/cmake/mingw.toolchain.cmake" \
        -DCMAKE_EXE_LINKER_FLAGS=-static
    start_wine
    test_elsewhere windows "$@"
}

test_with_newer_dependencies() {
    local prefix=$root/build/newer-dependencies
    if [[ ! -d $prefix ]]; then
        need_micromamba
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge \
            glm=1.0.1 catch2=3 xsimd=14 libccd-double nlohmann_json=3.12 cli11=2 \
            rapidjson fast_float=8 >&2
    fi
    # That Catch2 needs the newer libstdc++ that came with it. CMake takes a folder named by -L for
    # the system's, and leaves it out of the run path.
    build_elsewhere newer -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_EXE_LINKER_FLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
    test_elsewhere newer "$@"
}

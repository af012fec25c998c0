#!/usr/bin/env bash
# routes.sh --build FOLDER [--sources FILE] [ROUTES]: builds and runs a game outside the checkout, by
# each route of docs/install.md. FOLDER is a finished build of Surefoot, and FILE is what sources.sh
# wrote. The quick routes reuse that build and are tests; the slow ones compile Surefoot again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
quick=(installed archive game_flags own_glm glm_macros guest missing engines c)
slow=(subdirectory fetch_content shared dll)

# shellcheck source=tests/package/steps.sh
source "$here/steps.sh"

route_installed() {
    install_and_move "$build"
    play installed -DCMAKE_PREFIX_PATH="$prefix"
    run_command
    ! grep -rlF -e "$root" -e "$build" "$prefix" --include='*.cmake' || fail "the package names our folders"
    same_flags_as_without installed
    refused 'built without surefoot::nonsense' configure_game lacking -DCMAKE_PREFIX_PATH="$prefix" \
        -DCOMPONENTS=nonsense
}

# For each adapter that was built. Only the file that links the engine itself may have its flags.
route_engines() {
    local engine
    install_and_move "$build"
    for engine in jolt bullet; do
        [[ -f $prefix/include/surefoot/$engine.hpp ]] || continue
        quietly cmake -S "$here/engines" -B "$work/$engine" -DCMAKE_PREFIX_PATH="$prefix" \
            -DENGINE=$engine -DMANUAL="$root/tests/manual" -DBLOCKS="$build/tests/manual/blocks" \
            -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DJolt_DIR=$(sed -n 's/^Jolt_DIR:.*=//p' "$build/CMakeCache.txt")"
        quietly cmake --build "$work/$engine" --parallel "$(getconf _NPROCESSORS_ONLN)"
        "$work/$engine/game" || fail "the character in $engine did not get there"
        compile_line $engine main.cpp >"$work/line"
        ! grep -E 'JPH_| -m|rtti|include/bullet' "$work/line" || fail "surefoot::$engine leaks flags"
    done
}

# With a C compiler alone, by find_package and by pkg-config.
route_c() {
    local flags
    install_and_move "$build"
    quietly cmake -S "$root/demos/hello-c" -B "$work/c" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{glm,ccd}=ON
    quietly cmake --build "$work/c"
    run_hello "$work/c" surefoot-hello-c

    # Flags cannot hold a space.
    mv "$prefix" "$work/plain"
    PKG_CONFIG_PATH=$(dirname "$(find "$work/plain" -name surefoot.pc)")
    export PKG_CONFIG_PATH
    read -ra flags < <(pkg-config --cflags --libs 'surefoot >= 1.0')
    quietly "${CC:-cc}" -std=c99 -pedantic-errors "$root/demos/hello-c/main.c" "${flags[@]}" \
        "-Wl,-rpath,$(pkg-config --variable=libdir surefoot)" -o "$work/by-flags"
    run_hello "$work" by-flags
}

route_archive() {
    quietly cpack --config "$build/CPackConfig.cmake" -B "$work/archive"
    mkdir "$work/unpacked"
    tar -xf "$work"/archive/surefoot-1.*.tar.gz -C "$work/unpacked" --strip-components=1
    prefix=$work/unpacked
    # The folder as it is, with no game around it.
    quietly cmake -S "$work/game/hello" -B "$work/hello" -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build "$work/hello"
    run_hello "$work/hello"
    run_command
}

route_game_flags() {
    install_and_move "$build"
    play plain -DCMAKE_PREFIX_PATH="$prefix"
    CXXFLAGS="${CXXFLAGS:-} $hard_flags -O2" play hard -DCMAKE_PREFIX_PATH="$prefix"
    same_bits plain hard
    # Unoptimised, these are calls, which the linker may send to a game's fast-math copies.
    ! grep -rnE '(std|glm)::is(finite|nan|inf)\(' "$root/src" || fail "compare with a limit instead"
}

route_own_glm() {
    install_and_move "$build"
    copy_glm
    for when in before after; do
        configure_game "$when" -DCMAKE_PREFIX_PATH="$prefix" -DOWN_GLM=$when "${own_glm[@]}"
        uses_own_glm "$when" hello/main.cpp
        configure_game "inside-$when" -DSUREFOOT_FOLDER="$root" -DOWN_GLM=$when "${own_glm[@]}"
        uses_own_glm "inside-$when" hello/main.cpp src/world/world.cpp
    done
    play after
}

route_glm_macros() {
    local macro compile=("${CXX:-c++}" -std=c++20 -fsyntax-only -I "$root/include")
    copy_glm
    compile+=(-isystem "$work/glm" -x c++ -)
    local harmful=(GLM_FORCE_{QUAT_DATA_WXYZ,CTOR_INIT,DEFAULT_ALIGNED_GENTYPES,SIZE_T_LENGTH})
    # Under clang, GLM's types stay trivial whatever language it is told of.
    [[ $("${compile[0]}" --version) == *clang* ]] || harmful+=(GLM_FORCE_CXX98)
    for macro in "${harmful[@]}"; do
        refused "build without $macro" "${compile[@]}" "-D$macro" -DGLM_FORCE_INTRINSICS \
            <<<'#include <surefoot/math.hpp>'
    done
    # What <windows.h>, X11 and some engines define. The standard headers come first, as they would.
    quietly "${compile[@]}" -DGLM_FORCE_{SWIZZLE,INTRINSICS,EXPLICIT_CTOR} < <(
        grep -rhE '^#include <(glm/.*|[a-z_]+)>' "$root/include" | sort -u
        printf '#define %s\n' near far 'small char' 'interface struct' 'min(a, b) 0' 'max(a, b) 0' \
            'check(claim) 0' 'Status int' 'None 0L' 'Bool int' 'Always 2'
        cd "$root/include" && find surefoot -name '*.hpp' | sed 's/.*/#include <&>/')
}

# Inside a game, Surefoot adds its library and nothing else.
route_guest() {
    configure_game inside -DSUREFOOT_FOLDER="$root"
    same_flags_as_without inside
    local ours='^(WITHOUT_|SUREFOOT_|surefoot_|hello_|(glm|xsimd|ccd)_DIR|CMAKE_NUMBER_OF_MAKEFILES)'
    diff <(settings without | grep -vE "$ours") <(settings inside | grep -vE "$ours") ||
        fail "Surefoot changed the game's cache"
    ctest --test-dir "$work/inside" -N | grep -q 'Total Tests: 0' || fail "Surefoot added tests"
    ! grep -E "\"file\": \"$root/(demos|tests|src/io|src/adapters)/" "$work/inside/compile_commands.json" ||
        fail "Surefoot builds more than its core"
    quietly cmake --install "$work/inside" --prefix "$work/nothing"
    [[ ! -e $work/nothing ]] || fail "Surefoot added install rules"
}

route_missing() {
    local package
    for package in glm:libglm-dev xsimd:libxsimd-dev ccd:libccd-dev; do
        refused "${package#*:}" configure_game "no-${package%:*}" -DSUREFOOT_FOLDER="$root" \
            -DSUREFOOT_FETCH=never "-DCMAKE_DISABLE_FIND_PACKAGE_${package%:*}=ON"
    done
    mkdir -p "$work/single/ccd"
    echo '#define CCD_SINGLE' >"$work/single/ccd/config.h"
    cat >"$work/single/ccd-config.cmake" <<END
add_library(ccd INTERFACE IMPORTED)
target_include_directories(ccd INTERFACE $work/single)
END
    refused 'libccd in double' configure_game single-ccd -DSUREFOOT_FOLDER="$root" \
        -DSUREFOOT_FETCH=never -Dccd_DIR="$work/single"
}

# Unoptimised, so that the linker has the most inline functions to choose between.
route_subdirectory() {
    play_reference
    copy_glm
    CXXFLAGS="$hard_flags -march=native" play inside -DSUREFOOT_FOLDER="$root" \
        -DSUREFOOT_BUILD_IO=ON -DOWN_GLM=after "${own_glm[@]}" "$precompile"
    same_bits reference inside
}

route_fetch_content() {
    play_reference
    mkdir "$work/origin"
    (cd "$root" && git ls-files -z --cached --others --exclude-standard | tar -c --null -T -) |
        tar -x -C "$work/origin"
    (cd "$work/origin" && git init -q && git add -A &&
        git -c user.name=test -c user.email=test@localhost commit -qm Surefoot && git tag v1.0.0)
    play fetched -C "$sources" -DSUREFOOT_URL="file://$work/origin" -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_CXX_VISIBILITY_PRESET=hidden "$precompile"
    same_bits reference fetched
}

# With every dependency fetched, so the game must get by with none installed.
route_shared() {
    play_reference
    build_shared "$@"
    play shared -DCMAKE_PREFIX_PATH="$prefix" -DCOMPONENTS=io "$@" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{glm,ccd,RapidJSON,FastFloat,draco,meshoptimizer}=ON
    same_bits reference shared
    # For Windows, CMake puts the include folders in a response file.
    grep -rq --include=compile_commands.json --include='includes_*.rsp' surefoot/bundled "$work/shared" ||
        fail "the bundled GLM is not used"
    run_command
}

route_dll() {
    local runtime
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    export WINEPREFIX=${WINEPREFIX:-$root/build/wine} WINEDEBUG=-all
    export WINEPATH="$work/moved prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib"
    mkdir -p "$WINEPREFIX"
    route_shared --toolchain "$root/cmake/mingw.toolchain.cmake"
    [[ -f $prefix/bin/libsurefoot.dll ]] || fail "no DLL was installed"
}

build='' sources=''
while [[ ${1:-} == --build || ${1:-} == --sources ]]; do
    printf -v "${1#--}" %s "${2:?$1 needs a path}"
    shift 2
done
[[ -d $build ]] || fail "usage: routes.sh --build FOLDER [--sources FILE] [ROUTES]"
(($#)) || set -- "${quick[@]}" "${slow[@]}"
for route in "$@"; do
    [[ " ${quick[*]} ${slow[*]} " == *" $route "* ]] ||
        fail "there is no route \"$route\"; they are: ${quick[*]} ${slow[*]}"
done
for route in "$@"; do
    (make_workplace; "route_$route")
    echo "The route $route works."
done

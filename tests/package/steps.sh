# The steps that routes.sh is made of. Each works in $work, which goes when its route ends.
# shellcheck shell=bash disable=SC2034,SC2154

hard_flags='-ffast-math -fno-exceptions -fno-rtti -Werror -pedantic-errors -Wall -Wextra -Wshadow'
hard_flags+=' -Wconversion -Wsign-conversion -Wfloat-equal -Wold-style-cast'
hard_flags+=' -Wcast-qual -Wundef -Wswitch-enum -Werror=switch-default'
precompile=-DCMAKE_PROJECT_surefoot_INCLUDE=$here/../../cmake/Precompile.cmake

fail() { echo "routes: $*" >&2; exit 1; }

make_workplace() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cp -r "$here/game" "$work/game"
    cp -r "$root/demos/hello" "$work/game/hello"
    cd "$work" || exit
}

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2; fail "this failed: $*"; }
}

# refused WORDS COMMAND...: it fails, and says those words.
refused() {
    local said
    if said=$("${@:2}" 2>&1); then fail "this should have failed: ${*:2}"; fi
    [[ $(tr -s ' \n' ' ' <<<"$said") == *"$1"* ]] || fail "\"$1\" is not in: $said"
}

# run PROGRAM ARGUMENTS...: under Wine if it was built for Windows.
run() {
    if [[ -f $1.exe ]]; then wine "$1.exe" "${@:2}" | tr -d '\r'; else "$@"; fi
}

install_and_move() {
    prefix="$work/moved prefix"
    rm -rf "$prefix"
    quietly cmake --install "$1" --prefix "$work/first"
    mv "$work/first" "$prefix"
}

# The build folder goes too, so that nothing can lean on it.
build_shared() {
    quietly cmake -S "$root" -B "$work/surefoot" -C "$sources" -DCMAKE_BUILD_TYPE=None \
        -DBUILD_SHARED_LIBS=ON -DSUREFOOT_BUILD_TESTS=OFF -DSUREFOOT_BUILD_{JOLT,BULLET}=OFF \
        "$precompile" "$@"
    quietly cmake --build "$work/surefoot" --parallel "$(getconf _NPROCESSORS_ONLN)" \
        --target surefoot-cli surefoot_c
    install_and_move "$work/surefoot"
    rm -rf "$work/surefoot"
}

# configure_game NAME OPTIONS...
configure_game() {
    quietly cmake -S "$work/game" -B "$work/$1" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}"
}

run_hello() {
    local said
    said=$(run "$1/${2:-surefoot-hello}")
    # A fall of 1.2 m at 20 m/s2. The capsule meets the sphere 1.3 m before its centre.
    [[ $said == $'Landed at 6.9 m/s.\nGoal at 8 m.' ]] || fail "hello said: $said"
}

# play NAME OPTIONS...: builds the game and runs both its programs.
play() {
    configure_game "$@"
    quietly cmake --build "$work/$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
    run_hello "$work/$1/hello"
    run "$work/$1/probe" >"$work/$1.hashes" || fail "the probe of $1 failed"
}

play_reference() {
    install_and_move "$build"
    play reference -DCMAKE_PREFIX_PATH="$prefix"
}

same_bits() {
    [[ -s $work/$1.hashes ]] && cmp -s "$work/$1.hashes" "$work/$2.hashes" ||
        fail "$1 and $2 end on different bits"
}

# Two metres a second for one second, on a flat floor.
run_command() {
    cat >"$work/walk.json" <<'END'
{"version": 1, "seconds": 1, "bodies": [{"box": [9, 0.5, 9], "at": [0, -0.5, 0]}],
 "runs": [{"start": [0, 0.01, 0], "inputs": [{"from": 0, "walk": [2, 0, 0]}]}]}
END
    run "$prefix/bin/surefoot" run walk.json >"$work/walk.csv"
    awk -F, 'NR == 1 { for (i = 1; i <= NF; ++i) if ($i == "x") column = i }
             END { exit !(column && $column > 1.99 && $column < 2.01) }' "$work/walk.csv" ||
        fail "the installed command ended on: $(tail -n 1 "$work/walk.csv")"
}

# The GLM that Surefoot was built with, in a folder of the game's.
copy_glm() {
    local folder
    folder=$(sed -n 's/^glm_DIR:PATH=//p' "$build/CMakeCache.txt")
    while [[ $folder == /?* && ! -d $folder/include/glm ]]; do folder=$(dirname "$folder"); done
    [[ -d $folder/include/glm ]] || fail "this route needs an installed GLM"
    mkdir "$work/glm"
    cp -r "$folder/include/glm" "$work/glm/"
    own_glm=(-DOWN_GLM_FOLDER="$work/glm" -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DSUREFOOT_FETCH=never)
}

compile_line() { grep -E "\"command\".*/$2(\\\\\")?\",?$" "$work/$1/compile_commands.json"; }

# uses_own_glm NAME SOURCES...
uses_own_glm() {
    local source
    for source in "${@:2}"; do
        [[ $(compile_line "$1" "$source") == *-DGAME_GLM*"$work/glm"* ]] ||
            fail "$source is not compiled with the game's GLM ($1)"
    done
}

# All but the include folders, and the game's own macro.
flags() { compile_line "$1" probe.cpp | sed -E 's/ -isystem (\\"[^"]*"|[^ ]*)| -DPROBE_IO//g' | tr -s ' '; }

same_flags_as_without() {
    configure_game without -DWITHOUT_SUREFOOT=ON
    [[ $(flags without) == *probe.cpp* && $(flags "$1") == "$(flags without)" ]] ||
        fail "Surefoot leaks flags: $(flags "$1")"
}

settings() { grep -E '^[A-Za-z_]' "$work/$1/CMakeCache.txt" | sed "s|$work/$1||"; }

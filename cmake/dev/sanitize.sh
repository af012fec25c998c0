# Part of ./dev: the tests under the sanitizers, and the fuzzers. They share one build.
# shellcheck shell=bash disable=SC2154

configure_sanitized() {
    build=$root/build/sanitize
    local options=(--preset sanitize --log-level=NOTICE)
    if [[ ! -f $build/CMakeCache.txt ]] && have ninja; then options+=(-G Ninja); fi
    (cd "$root" && cmake "${options[@]}" >/dev/null) || fail "CMake could not set up $build"
}

sanitize() {
    configure_sanitized
    if [[ $* == quick ]]; then
        compile test-bad_input
        set -- -L bad_input
    else
        compile all
    fi
    ctest --test-dir "$build" --output-on-failure --parallel "$jobs" --no-tests=error "$@"
}

# What a fuzzer learns is kept in its corpus, and the next run goes on from there.
fuzz() {
    local seconds=${1:-600} names=("${@:2}") name seeds options
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "\"$seconds\" is not a number of seconds"
    ((${#names[@]})) || names=(scene saves obj gltf shapes calls world inputs updates)
    configure_sanitized
    compile "${names[@]/#/fuzz-}"
    cd "$root/tests"
    for name in "${names[@]}"; do
        options=(-max_len=4096 -dict=fuzz/words.dict)
        case $name in
        scene) seeds=(scenes/cases scenes/bodies io/samples) ;;
        saves) seeds=(fuzz/seeds/saves io/samples) ;;
        world) seeds=(fuzz/seeds/world) options=(-max_len=16384) ;;
        obj | gltf) seeds=("fuzz/seeds/$name") ;;
        *) seeds=() options=(-max_len=512) ;;
        esac
        mkdir -p "$build/corpus/$name"
        "$build/bin/fuzz-$name" "$build/corpus/$name" "${seeds[@]}" "${options[@]}" \
            -max_total_time="$seconds" -timeout=30 -rss_limit_mb=3000 -print_final_stats=1 \
            -artifact_prefix="$build/$name-" ||
            fail "to see it again, give the saved input to $build/bin/fuzz-$name"
    done
}

# Part of ./dev: clang-format and clang-tidy.
# shellcheck shell=bash disable=SC2034,SC2154

# Those changed since the upstream branch, or since the last commit where there is none.
changed_files() {
    local base
    base=$(git merge-base HEAD '@{upstream}' 2>/dev/null) || base=HEAD
    git diff --name-only --diff-filter=d "$base"
    git ls-files --others --exclude-standard
}

# clang-tidy sees a header only through a source: its own if it has one, or one that includes it.
source_for() {
    local file=$1 includer
    if [[ $file == *.cpp ]]; then
        echo "$file"
    elif [[ -f ${file%.hpp}.cpp ]]; then
        echo "${file%.hpp}.cpp"
    else
        includer=$(grep -rlE "include [<\"](.*/)?${file##*/}" src demos tests --include='*.cpp' | sort) || true
        echo "${includer%%$'\n'*}"
    fi
}

lint() {
    local file files=() sources=() listed status=0
    if [[ ${1:-} == --all ]]; then
        listed=$(cd "$root" && find include src demos tests -type f)
    elif (($#)); then
        listed=$(realpath -e --relative-to="$root" -- "$@")
    else
        listed=$(cd "$root" && changed_files)
    fi
    cd "$root"
    mapfile -t files < <(grep -E '\.[ch]pp$' <<<"$listed" | sort -u)
    if ((${#files[@]} == 0)); then
        say "no C++ file to check; ./dev lint --all checks every one"
        return
    fi

    # A folder of its own, in which nothing is built: clang-tidy cannot read precompiled headers.
    build=$root/build/lint
    local options=(-B "$build" -DSUREFOOT_BUILD_TESTS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
        -DCMAKE_UNITY_BUILD=OFF)
    if grep -q '^tests/bench/' <<<"$listed"; then
        install_packages "${bench_packages[@]}"
        configure_with_engines "${options[@]}" -DSUREFOOT_BUILD_BENCHMARKS=ON
    elif grep -qE 'adapter|jolt' <<<"$listed"; then
        configure_with_engines "${options[@]}"
    else
        configure "${options[@]}"
    fi
    # clang refuses these options of g++.
    sed -i.before -E 's/ (-fschedule-insns|-fsched-pressure|-mstringop-strategy=libcall)//g' \
        "$build/compile_commands.json"
    while read -r file; do
        if grep -qF "/$file\"" "$build/compile_commands.json"; then
            sources+=("$file")
        else
            say "$file is not built on this machine, so only its format is checked"
        fi
    done < <(for file in "${files[@]}"; do source_for "$file"; done | grep . | sort -u)

    say "checking ${#files[@]} files"
    clang-format --dry-run --Werror "${files[@]}" || status=1
    if ((${#sources[@]})); then
        cmake/tidy.sh "$build" "$jobs" "${sources[@]/#/$root/}" || status=1
    fi
    ((status == 0)) || fail "lint found problems; clang-format -i FILE mends the format"
    say "lint is clean"
}

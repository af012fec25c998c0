#!/usr/bin/env bash
# tidy.sh BUILD JOBS SOURCES...: runs clang-tidy on each source, given by its whole path.
#
# Nearly all of clang-tidy's time goes on the standard headers, so sources with the same flags are
# joined into one file. Those whose names clash there are joined with each other instead. When a
# joined file has findings, its sources are checked one by one, and only those reports are shown.
set -euo pipefail

most_joined=16

tidy() { clang-tidy --quiet --extra-arg=-Wno-unknown-warning-option "$@" 2>&1; }

# A report is held back until its file is done, so that two are never mixed.
check_alone() {
    local source report status=0
    for source in "$@"; do
        report=$(tidy -p "$build" "$source") || { printf '%s\n' "$report"; status=1; }
    done
    return $status
}

# Writes joined.cpp, the first line of each source in it, and the first source's compile command.
join_sources() {
    awk -v starts="$work/starts" 'FNR == 1 { print NR, FILENAME > starts } 1' "$@" >"$work/joined.cpp"
    local entry
    entry=$(grep -m 1 -B 2 -F "\"file\": \"$1\"" "$build/compile_commands.json")
    entry=${entry//"$1"/"$work/joined.cpp"}
    echo "[{${entry%,}}]" >"$work/compile_commands.json"
}

# One source's constants would shadow another's variables.
tidy_joined() {
    tidy -p "$work" "${@:2}" \
        --extra-arg={-Wno-shadow,-ferror-limit=0,"-iquote${1%/*}"} "$work/joined.cpp"
}

# The sources that do not compile where they stand in the joined file.
clashes() {
    { tidy_joined "$1" --checks='-*,misc-unused-alias-decls' || true; } |
        sed -n 's/^.*joined\.cpp:\([0-9]*\):[0-9]*: error.*/\1/p' |
        awk 'NR == FNR { start[NR] = $1; sub(/^[0-9]+ /, ""); name[count = NR] = $0; next }
             { i = count; while (start[i] > $1 + 0) --i; print name[i] }' "$work/starts" - | sort -u
}

check_together() {
    local kept=("$@") later=() out status=0
    while ((${#kept[@]} > 1)); do
        join_sources "${kept[@]}"
        out=$(clashes "${kept[0]}")
        [[ -n $out ]] || break
        mapfile -t -O "${#later[@]}" later <<<"$out"
        mapfile -t kept < <(printf '%s\n' "${kept[@]}" | grep -vxF "$out")
    done
    if ((${#kept[@]} == 0)); then
        check_alone "$@"
        return
    fi
    if ((${#kept[@]} == 1)) || ! tidy_joined "${kept[0]}" >/dev/null; then
        check_alone "${kept[@]}" || status=1
    fi
    if ((${#later[@]})); then check_together "${later[@]}" || status=1; fi
    return $status
}

# Prints the sources in groups of one folder and one set of flags, a group to a line.
groups() {
    local source flags
    for source in "$@"; do
        flags=$(grep -m 1 -B 1 -F "\"file\": \"$source\"" "$build/compile_commands.json" |
            sed 's/ -o .*//; q')
        printf '%s\t%s\n' "${source%/*} $flags" "$source"
    done | sort -r | awk -F '\t' -v most=$most_joined '
        NR > 1 { if ($1 == key && count < most) printf "\t"; else { print ""; count = 0 } }
        { key = $1; ++count; printf "%s", $2 } END { print "" }'
}

build=$1
if [[ $2 == --group ]]; then
    work=$(mktemp -d)
    cp "$(dirname "$0")/../.clang-tidy" "$work"
    trap 'rm -rf "$work"' EXIT
    IFS=$'\t' read -ra sources <<<"$3"
    check_together "${sources[@]}"
else
    groups "${@:3}" | tr '\n' '\0' | xargs -0 -n 1 -P "$2" "$0" "$build" --group
fi

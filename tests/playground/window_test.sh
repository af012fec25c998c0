#!/usr/bin/env bash
# usage: window_test.sh CASE PLAYGROUND SUREFOOT
#
# Runs the real window on an X server of its own. Nothing is timed: each step waits until the
# playground's own trace shows that the last one took effect, however slowly it draws.
set -euo pipefail
playground=("$2")
surefoot=$3

fail() { echo "FAILED: $*" >&2; exit 1; }

folder=$(mktemp -d)
cd "$folder"
# shellcheck disable=SC2046
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
unset DISPLAY WAYLAND_DISPLAY

# wait_until WHAT COMMAND...: while the process $watched lives.
wait_until() {
    until "${@:2}"; do
        kill -0 "$watched" 2>/dev/null || "${@:2}" || fail "it ended before $1: $(cat ./*.log)"
        sleep 0.05
    done
}

start_display() {
    command -v Xvfb >/dev/null && command -v xdotool >/dev/null ||
        { echo "skipped: it needs Xvfb and xdotool"; exit 77; }
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 640x480x24 3>display 2>server.log &
    watched=$!
    wait_until "the display was ready" test -s display
    DISPLAY=:$(<display)
    export DISPLAY LIBGL_ALWAYS_SOFTWARE=1
    # What Mesa's driver holds would look leaked once it is unloaded, so it stays loaded.
    local drivers=(/usr/lib/*/dri/swrast_dri.so)
    if [[ -f ${drivers[0]} ]] && grep -q __lsan_ "${playground[0]}"; then
        playground=(env "LD_PRELOAD=${drivers[0]}" "${playground[@]}")
    fi
}

# Whether some whole row of the trace, as tick, x, y and z, meets a condition of awk's.
traced() { awk -F, "NF == 4 && $1 { found = 1 } END { exit !found }" played.csv; }

stairs() {
    start_display
    : >played.csv
    "${playground[@]}" stairs --size 160 120 --trace >played.csv 2>window.log &
    watched=$!
    wait_until "the first tick" traced 1
    xdotool mousemove 5 5 search --sync --name "Surefoot playground" windowfocus --sync

    # Twelve steps of 0.2 m lead to a terrace, whose parapet at z = -9 stops a capsule of 0.3 m.
    xdotool keydown w
    wait_until "it crossed the terrace" traced '$4 < -8.6'
    xdotool keyup w
    traced '$4 < -8.6 && $3 > 2.39 && $3 < 2.43' || fail "it is not on the terrace"
    xdotool keydown space
    wait_until "it jumped" traced '$3 > 3'
    xdotool keyup space key F5
    wait_until "the recording was saved" test -e recording-1.json
    xdotool key ctrl+q
    wait "$watched" || fail "the playground failed: $(cat window.log)"

    "$surefoot" run recording-1.json >replayed.csv 2>replay.log || fail "$(cat replay.log)"
    "$surefoot" run --bodies recording-1.json 2>/dev/null | awk -F, '$3 ~ /^you/ && $5 > 3 { n++ } END { exit !n }' ||
        fail "the trace of bodies has no jump"
    grep -q "same bits" replay.log || fail "the ending was not checked: $(cat replay.log)"

    tail -n +3 replayed.csv | cut -d, -f2-5 >feet.csv
    awk -F, '$3 > 3 { jumped = 1 } END { exit !jumped }' feet.csv || fail "the replay has no jump"
    head -n "$(wc -l <feet.csv)" played.csv | cmp - feet.csv || fail "the replay's trace differs"

    sed 's/"stick":\[0[.0]*,1/"stick":[0.5,1/' recording-1.json >altered.json
    if "$surefoot" run altered.json >/dev/null 2>replay.log; then fail "another ending passed"; fi
    grep -q "does not end as recorded" replay.log || fail "$(cat replay.log)"
}

scenes() {
    start_display
    local name
    for name in stairs platforms crates triggers planet side-on range car crowd; do
        "${playground[@]}" "$name" --size 320 180 --walk 30 --bare --screenshot "$name.png" \
            --record "$name.json"
        "$surefoot" run "$name.json" >/dev/null
    done
    [[ $(cksum ./*.png | cut -d' ' -f1 | sort -u | wc -l) == 9 ]] || fail "two pictures are alike"

    "$surefoot" run --events range.json | grep -c "collision_enter,plate.*,bullet" >/dev/null ||
        fail "no bullet met its plate"

    # With the panels, on a recording, in the scene that has other panels than the rest.
    "${playground[@]}" car.json --size 640 480 --screenshot panels.png
}

level() {
    start_display
    # A floor 20 m across and 3 m up, in centimetres and with z up.
    printf 'v -1000 -1000 300\nv 1000 -1000 300\nv 1000 1000 300\nv -1000 1000 300\nf 1 2 3 4\n' >"my café.obj"
    "${playground[@]}" "my café.obj" --scale 0.01 --up z --size 160 120 --walk 30 --trace \
        --screenshot level.jpg --record level.json >played.csv
    traced '$1 == 30 && $3 > 2.99 && $3 < 3.03' || fail "it does not stand on the floor"
    "$surefoot" run level.json --plot level.svg >/dev/null
    grep -q "the replay" level.svg || fail "the plot does not show the replay"

    printf 'v 0 0 0\nf 1 2 3\n' >broken.obj
    if "${playground[@]}" broken.obj --size 160 120 --screenshot broken.png 2>window.log; then
        fail "a broken level was opened"
    fi
    grep -q "broken.obj:2" window.log || fail "the line is not named: $(cat window.log)"
}

check() {
    start_display
    printf 'v -3 0 -3\nv -3 0 3\nv 3 0 3\nv 3 0 -3\nf 1 2 3 4\n' >raft.obj
    : >played.csv
    "${playground[@]}" raft.obj --check --size 400 300 --trace >played.csv 2>window.log &
    watched=$!
    wait_until "the first tick" traced 1
    xdotool mousemove 5 5 search --sync --name "Surefoot playground" windowfocus --sync
    # The first finding's button, which is there once the check has ended. Its height follows the font.
    replays() {
        for y in 230 215 200 245 260; do xdotool mousemove 30 $y sleep 0.3 click 1; done
        traced '$2 * $2 + $4 * $4 > 4'
    }
    wait_until "a click began the replay" replays
    wait_until "it fell" traced '$3 < -5'
}

no_display() {
    # Only X11 and Wayland can be kept from finding a display.
    [[ $(uname) != Darwin ]] || exit 77
    local status=0
    XDG_RUNTIME_DIR=$folder "${playground[@]}" 2>window.log || status=$?
    ((status == 3)) || fail "the exit status is $status"
    grep -q "no window" window.log || fail "it does not say why: $(cat window.log)"
}

"$1"

#!/usr/bin/env bash
# bare_root.sh FOLDER [COMMANDS]: makes a bare Debian system there with only git added, clones this
# checkout's last commit into it, and runs ./dev demo and ./dev test, or those commands. Needs root.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
system=$(realpath -m "${1:?usage: bare_root.sh FOLDER [COMMANDS]}")
shift
(($#)) || set -- demo test
[[ ! -e $system ]] || { echo "bare_root: $system is there already" >&2; exit 1; }

debootstrap --variant=minbase --include=git bookworm "$system" >/dev/null
git clone -q --bare "$root" "$system/origin.git"
for command in "$@"; do
    # The mount goes with its namespace.
    unshare --mount --pid --fork --mount-proc="$system/proc" chroot "$system" \
        env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin sh -ec \
        'git clone -q /origin.git "/$1" && cd "/$1" && ./dev "$1"' sh "$command"
    echo "./dev $command works on a bare system."
done

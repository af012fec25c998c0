# Part of ./dev: what each command needs, and the installing of it.
# shellcheck shell=bash disable=SC2034,SC2154

# Debian packages. PACKAGE:PROGRAM is not needed where that program is already on the path.
build_packages=(g++:c++ cmake:cmake ninja-build:ninja libglm-dev libccd-dev libxsimd-dev
                nlohmann-json3-dev rapidjson-dev libfast-float-dev libdraco-dev
                libmeshoptimizer-dev libcli11-dev)
test_packages=(catch2 libbullet-dev)
bench_packages=(libbenchmark-dev libbullet-dev)
playground_packages=(pkg-config:pkg-config libgl-dev libglfw3-dev libimgui-dev libstb-dev
                     fonts-dejavu-core)
display_packages=(xvfb:Xvfb xauth:xauth xdotool:xdotool libgl1-mesa-dri libglx-mesa0)
lint_packages=(git:git clang-format:clang-format clang-tidy:clang-tidy)
sanitizer_packages=(clang:clang++ libclang-rt-dev)
windows_packages=(cmake:cmake ninja-build:ninja g++-mingw-w64-x86-64-posix wine wine64)

project_version() {
    sed -n 's/^project(surefoot VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"
}

install_packages() {
    have dpkg-query && have apt-get || return 0
    local entry missing=() as_root=()
    for entry in "$@"; do
        if [[ $entry == *:* ]] && have "${entry#*:}"; then continue; fi
        [[ $(dpkg-query -W -f '${Status}' "${entry%:*}" 2>/dev/null) == *"ok installed"* ]] ||
            missing+=("${entry%:*}")
    done
    ((${#missing[@]})) || return 0

    if (($(id -u) != 0)); then
        have sudo || fail "sudo is not here. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "installing ${missing[*]}${as_root[*]:+ (with sudo)}"
    # One broken source fails an update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the lists as they are"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        fail "could not install ${missing[*]}"
}

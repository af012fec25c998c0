#!/usr/bin/env bash
# sources.sh FOLDER: puts a copy of each dependency's sources there, from Debian's and conda-forge's
# packages, and writes FOLDER/sources.cmake. `cmake -C FOLDER/sources.cmake` then takes the route
# that fetches everything, with no need to reach GitHub.
set -euo pipefail

mkdir -p "${1:?usage: sources.sh FOLDER}"
[[ ! $1/sources.cmake -nt $0 ]] || exit 0
cd "$1"

# From the archives that the system's apt uses, but with lists of its own, which leaves the system's
# settings alone.
debian_sources() {
    local options=(-qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
                   -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt"
                   -o "APT::Sandbox::User=$(id -un)") package
    mkdir -p apt/lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Identifier: Packages" "Origin: $(. /etc/os-release && echo "${NAME%% *}")" |
        sort -u >apt/sources.list
    [[ -s apt/sources.list ]] ||
        { echo "sources.sh: apt lists no archive of this system; run apt-get update" >&2 && exit 1; }
    apt-get "${options[@]}" update
    (cd apt && apt-get "${options[@]}" source --download-only "$@" >/dev/null)
    for package in "$@"; do
        mkdir -p "$package"
        tar -xf "apt/$package"_*.orig.tar.*z -C "$package" --strip-components=1
    done
}

debian_sources libccd rapidjson draco meshoptimizer catch2
# These are headers alone, so the installed files are the sources.
micromamba create -y -q -p "$PWD/conda" --override-channels -c conda-forge --no-deps \
    glm=1.0.1 xsimd=14.2.0 nlohmann_json=3.12.0 cli11=2.6.2 fast_float=8.0.2 >&2
mkdir -p glm {xsimd,json,cli11,fastfloat}/include
cp -r conda/include/glm glm/
cp -r conda/include/xsimd xsimd/include/
cp -r conda/include/nlohmann json/include/
cp -r conda/include/CLI cli11/include/
cp -r conda/include/fast_float fastfloat/include/

# A package's licences stay where it was unpacked. GLM's are a section of its manual.
licences_of() {
    sed -n 's|.*"extracted_package_dir": "\(.*\)".*|\1/info/licenses|p' conda/conda-meta/"$1"-*.json
}
for package in xsimd:xsimd nlohmann_json:json cli11:cli11 fast_float:fastfloat; do
    cp "$(licences_of "${package%:*}")"/* "${package#*:}"
done
sed -n '/name="section1"/q; /name="section0"/,$p' "$(licences_of glm)/manual.md" >glm/copying.txt

{
    echo 'set(SUREFOOT_FETCH always CACHE STRING "")'
    for folder in glm xsimd libccd json rapidjson fastfloat draco meshoptimizer cli11 catch2; do
        name=${folder#lib}
        echo "set(FETCHCONTENT_SOURCE_DIR_SUREFOOT_${name^^} \"$PWD/$folder\" CACHE PATH \"\")"
    done
} >sources.cmake

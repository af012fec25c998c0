# Part of ./dev: the C# library, on .NET and on Mono, which is the runtime that Unity's comes from.
# shellcheck shell=bash disable=SC2034,SC2154

mono_packages=(mono-runtime libmono-corlib4.5-dll libmono-system-core4.0-cil
               libmono-system-numerics4.0-cil)
dotnet_build=$root/build/dotnet

# .NET is in no Debian package.
find_dotnet() {
    local sdk=$root/build/dotnet-sdk
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
    if have dotnet && [[ $(dotnet --version) == [1-9][0-9].* ]]; then return; fi
    if [[ ! -x $sdk/lib/dotnet/dotnet ]]; then
        have micromamba || fail "install the .NET SDK 10 or later, or micromamba to fetch it"
        say "installing conda-forge's dotnet-sdk 10 in build/dotnet-sdk"
        micromamba create -y -q -p "$sdk" --override-channels -c conda-forge dotnet-sdk=10 >&2 ||
            fail "could not install the .NET SDK"
    fi
    export DOTNET_ROOT=$sdk/lib/dotnet PATH=$sdk/lib/dotnet:$PATH
}

# copy_licence NAME FOLDER: from the dependency's fetched sources, or from the system's package.
copy_licence() {
    local file
    for file in "$build/_deps/surefoot_$1-src"/{*LICENSE*,copying.txt} \
        "/usr/share/doc/lib$1-dev/copyright"; do
        [[ -f $file ]] || continue
        mkdir -p "$2"
        cp "$file" "$2"
        return
    done
    if have dpkg-query; then fail "the licence of $1 is not installed"; fi
    say "the licence of $1 was not found: put it in $2 before you ship the library"
}

# One folder that is both a Unity package and a .NET project, with this machine's native library.
pack_dotnet() {
    local package=$dotnet_build/surefoot version name
    version=$(project_version)
    for name in Surefoot.csproj package.json; do
        grep -qE "(<Version>|\"version\": \")${version}[<\"]" "$root/src/bindings/dotnet/$name" ||
            fail "src/bindings/dotnet/$name does not have the project's version, $version"
    done
    rm -rf "$package"
    mkdir -p "$package/Plugins"
    cp -r "$root"/src/bindings/dotnet/{*.*,generated} "$root/LICENSE" "$package"
    cp -L "$build"/src/bindings/c/libsurefoot_c."$([[ $(uname) == Darwin ]] && echo dylib || echo so)" \
        "$package/Plugins"
    for name in ccd glm xsimd; do copy_licence "$name" "$package/licences/$name"; done
}

# compile_for_mono OUTPUT ARGUMENTS...: as Unity does, with C# 9 against Mono's class library.
compile_for_mono() {
    local compiler
    compiler=$(dotnet --list-sdks | sed -n '$s/^\(.*\) \[\(.*\)\]$/\2\/\1/p')/Roslyn/bincore/csc.dll
    dotnet "$compiler" -nologo -noconfig -nostdlib -langversion:9 -unsafe -optimize -warnaserror \
        -lib:/usr/lib/mono/4.5 -r:{mscorlib,System.Core,System.Numerics}.dll \
        "-out:$dotnet_build/mono/$1" "${@:2}"
}

# run_csharp RUNTIME HELLO TESTS
run_csharp() {
    local said
    said=$("$1" "$2")
    echo "$said"
    # A fall of 1.2 m at 20 m/s2. The capsule meets the sphere 1.3 m before its centre.
    [[ $said == $'Landed at 6.9 m/s.\nGoal at 8 m.' ]] || fail "that is not what the game should say"
    "$1" "$3" "$root/tests/same_bits/hashes.txt"
}

test_on_dotnet() {
    local solution=$root/tests/bindings/dotnet/All.slnx out=$dotnet_build/artifacts folder
    say "on .NET $(dotnet --version)"
    # The projects need no package, so the only source is a folder that has none.
    export ArtifactsPath=$out RestoreSources=$dotnet_build/surefoot/Plugins NuGetAudit=false
    dotnet build "$solution" -c Release -v quiet --disable-build-servers -m:1 -warnaserror \
        -p:AnalysisLevel=latest-recommended
    # Given the root, it would search build/ too, and follow Wine's link to the whole disk.
    for folder in src/bindings/dotnet demos/csharp tests/bindings; do
        dotnet format whitespace "$root/$folder" --folder --verify-no-changes
    done
    run_csharp dotnet "$out/bin/Hello/release/Hello.dll" "$out/bin/Tests/release/Tests.dll"
}

test_on_mono() {
    local out=$dotnet_build/mono library=("$dotnet_build"/surefoot/{.,generated}/*.cs)
    say "on Mono $(mono --version=number)"
    mkdir -p "$out"
    cp "$dotnet_build"/surefoot/Plugins/* "$out"
    compile_for_mono Surefoot.dll -target:library "${library[@]}"
    compile_for_mono Hello.exe "-r:$out/Surefoot.dll" "$root"/demos/csharp/hello/*.cs
    compile_for_mono Tests.exe "-r:$out/Surefoot.dll" "$root"/tests/bindings/dotnet/*.cs
    compile_for_mono Engines.dll -target:library "-define:UNITY_2021_2_OR_NEWER;GODOT" \
        "${library[@]}" "$root"/demos/csharp/engines/*.cs "$root/tests/bindings/StandIns.cs"
    run_csharp mono "$out/Hello.exe" "$out/Tests.exe"
}

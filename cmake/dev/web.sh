# Part of ./dev: the npm package, its playground, its tests and its benchmark.
# shellcheck shell=bash disable=SC2034,SC2154

web_build=$root/build/web
web_tools=$root/src/bindings/web/tools

# Emscripten, and a Node that runs TypeScript.
use_emscripten() {
    local prefix=$root/build/emscripten
    if [[ ! -x $prefix/bin/emcc ]]; then
        need_micromamba
        say "installing conda-forge's Emscripten and Node in build/emscripten"
        micromamba create -y -q -p "$prefix" --override-channels -c conda-forge \
            emscripten=4.0.9 'nodejs>=24' >&2
    fi
    export PATH=$prefix/bin:$PATH
}

compile_wasm() {
    # The system's libraries are for its own processor, so the dependencies come as sources.
    local options=()
    if have apt-get; then options=(-C "$(local_sources)"); fi
    if [[ ! -f $web_build/wasm/build.ninja ]]; then
        emcmake cmake -S "$root/src/bindings/web" -B "$web_build/wasm" -G Ninja \
            --log-level=NOTICE "${options[@]}" >/dev/null
    fi
    cmake --build "$web_build/wasm" --parallel "$jobs" --target "$@" >&2
}

# The packages lie in the build folder. A link at the top lets every source, and an editor, find them.
install_web_tools() {
    mkdir -p "$web_build/package"
    if ! cmp -s "$web_tools/package-lock.json" "$web_build/node_modules/installed.json"; then
        cp "$web_tools"/package{,-lock}.json "$web_build"
        (cd "$web_build" && npm ci --no-audit --no-fund --loglevel=error >&2)
        cp "$web_tools/package-lock.json" "$web_build/node_modules/installed.json"
    fi
    ln -sfn ../package "$web_build/node_modules/surefoot"
    ln -sfn build/web/node_modules "$root/node_modules"
    export PATH=$web_build/node_modules/.bin:$PATH
}

# Leaves the package in build/web/package, and its archive in build/web/surefoot.tgz.
build_web_package() {
    local source=$root/src/bindings/web package=$web_build/package binary archive
    compile_wasm surefoot-module
    rm -rf "$package"
    tsc --project "$source"
    vite build "$source" --config "$web_tools/vite.config.ts" --outDir "$package/src"
    binary=$(xz --format=lzma --lzma1=preset=9e,dict=2MiB,lc=4,pb=0 \
        <"$web_build/wasm/surefoot.wasm" | base64 | tr -d '\n')
    echo "export const binary = \"$binary\";" >"$package/src/binary.js"
    cp "$source"/{package.json,README.md} "$root/LICENSE" "$package"
    cp -r "$web_build/wasm/licences" "$package"
    mkdir "$package/licences/lzma1"
    cp "$web_build/node_modules/lzma1/LICENSE" "$package/licences/lzma1"
    archive=$(cd "$package" && npm pkg set --silent "version=$(project_version)" &&
        npm pack --silent --pack-destination ..)
    mv "$web_build/$archive" "$web_build/surefoot.tgz"
}

build_web_playground() {
    vite build demos/web --base ./ --outDir "$web_build/playground" --emptyOutDir --logLevel error
}

lint_web() {
    local folders=(src/bindings/web/{src,tools} demos/web tests/web)
    prettier --print-width 100 --log-level warn --check "${folders[@]}"
    tsc --project tests/web
    eslint --config "$web_tools/eslint.config.ts" --max-warnings 0 "${folders[@]}"
}

test_web() {
    compile_wasm same-bits
    node --test --test-concurrency=1 "$@" 'tests/web/*.test.ts'
}

web() {
    local action=${1:-serve}
    shift || true
    [[ $action =~ ^(serve|build|test|lint|bench)$ ]] ||
        fail "web takes one of: serve, build, test, lint, bench"
    install_packages cmake:cmake ninja-build:ninja xz-utils:xz
    if [[ $action == test ]]; then
        install_packages "${build_packages[@]}" "${test_packages[@]}" chromium:chromium
        # First, as Emscripten puts a C compiler of its own on the path.
        configure -DSUREFOOT_BUILD_TESTS=ON
        compile native-server
    fi
    cd "$root"
    use_emscripten
    install_web_tools
    build_web_package
    case $action in
    serve) build_web_playground && vite preview demos/web --outDir "$web_build/playground" "$@" ;;
    build) build_web_playground && say "made build/web/surefoot.tgz and build/web/playground" ;;
    test) build_web_playground && test_web "$@" ;;
    lint) lint_web ;;
    bench) node tests/web/bench/main.ts "$@" ;;
    esac
}

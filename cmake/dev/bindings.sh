# Part of ./dev: the code that is generated from the C header.
# shellcheck shell=bash disable=SC2034,SC2154

generator_packages=(clang:clang nodejs:node npm:npm)

# It is built in a copy of its folder, which keeps its packages out of the sources.
generate_bindings() {
    local source=$root/src/bindings/generator copy=$root/build/generator
    install_packages "${generator_packages[@]}"
    mkdir -p "$copy"
    rm -f "$copy"/*.ts
    cp "$source"/*.{ts,json} "$copy"
    (
        cd "$copy"
        if ! cmp -s package-lock.json node_modules/installed.json; then
            npm ci --no-audit --no-fund >&2
            cp package-lock.json node_modules/installed.json
        fi
        npx prettier --log-level warn "$([[ $* == check ]] && echo --check || echo --write)" "$source"/*.ts
        npx tsc
        node out/main.js "$root" "$@"
    )
}

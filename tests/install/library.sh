#!/usr/bin/env bash
# Builds the example of docs/library.md both ways, with Qt out of reach. Needs ./dev build and a commit.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# block LANGUAGE N: the page's Nth code block in that language.
block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" \
        '/^```/ { inside = ($0 == fence && ++seen == wanted); next } inside' "$root/docs/library.md"
}

# try NAME [CMAKE_ARG...], with the CMakeLists.txt on standard input.
try() {
    local folder=$work/$1
    mkdir "$folder"
    cat >"$folder/CMakeLists.txt"
    block cpp 1 >"$folder/main.cpp"
    cmake -S "$folder" -B "$folder/build" -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli "${@:2}" >/dev/null
    cmake --build "$folder/build" >/dev/null
    diff <("$folder/build/example") <(block text 1)
    echo "The example works by $1."
}

cmake --install "$root/build/release" --prefix "$work/first place" >/dev/null
mv "$work/first place" "$work/prefix"
"$work/prefix/bin/mazestep-cli" --version
block cmake 1 | try find_package -DCMAKE_PREFIX_PATH="$work/prefix"

fetching=$(block cmake 2)
fetching=${fetching/\/path\/to\/mazestep/$root}
try FetchContent <<<"${fetching/GIT_TAG main/GIT_TAG $(git -C "$root" rev-parse HEAD)}"

#!/usr/bin/env bash
# libraries.sh headers|qt: puts the libraries that a Windows build needs into $MAZESTEP_WINDOWS_CACHE.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=$MAZESTEP_WINDOWS_CACHE
work=$cache/work
mkdir -p "$cache"
# Two checkouts may share the cache.
exec 9>"$cache/lock"
flock 9

# The header-only libraries are the host's. They are copied, since /usr/include also holds Linux's C library.
copy_headers() {
    local prefix=$cache/headers
    mkdir -p "$prefix/include" "$prefix/share/cmake/fmt"
    cp -rpL /usr/include/{CLI,fmt,hwy,nlohmann,utf8cpp} "$prefix/include"
    cp -rp /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
    cp -p "$here/fmt-config.cmake" "$prefix/share/cmake/fmt"
}

# Runs apt-get with source lists of its own, and leaves the system's alone.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts="$work/apt/none" \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_sources() {
    local release mirror
    # shellcheck source=/dev/null
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Origin: Debian" "Codename: $release" | sed -n 1p)
    [[ -n $mirror ]] || {
        echo "dev: the Windows build needs Debian's package lists; on Debian, run apt-get update" >&2
        exit 2
    }
    rm -rf "$work"
    mkdir -p "$work"/apt/{none,lists/partial,cache/archives/partial}
    # qtbase must match the host's moc. Not every mirror serves bookworm's sources of the other two.
    printf '%s\n' "$release" trixie | sort -u |
        sed "s|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror & main|" \
            >"$work/apt/sources.list"
    private_apt update
    local source
    for source in "qt6-base/$release" qt6-svg/trixie cgif/trixie; do
        (cd "$work/apt" && private_apt source --download-only "$source")
        dpkg-source --extract "$work/apt/${source%/*}"_*.dsc "$work/${source%/*}" >/dev/null 2>&1
    done
    # Qt calls nothing in these files of HarfBuzz, which take minutes to compile.
    sed -i '/hb-subset/d' "$work/qt6-base/src/3rdparty/harfbuzz-ng/CMakeLists.txt"
}

# build_and_install NAME SOURCE [CMAKE_ARG...]. A build that was interrupted goes on where it stopped.
build_and_install() {
    local build=$work/$1-build
    [[ -f $build/build.ninja ]] ||
        cmake -S "$2" -B "$build" -G Ninja --toolchain "$here/toolchain.cmake" -C "$here/qt-options.cmake" \
            -DCMAKE_INSTALL_PREFIX="$cache/qt" "${@:3}" >"$build.log"
    cmake --build "$build" --parallel "$(nproc)"
    cmake --install "$build" >>"$build.log"
}

keep_notices() {
    local source
    mkdir -p "$cache/qt/notices"
    for source in qt6-base qt6-svg cgif; do
        {
            echo "Built from Debian's source package $source $(dpkg-parsechangelog -l "$work/$source/debian/changelog" -S Version)."
            echo
            cat "$work/$source/debian/copyright"
        } >"$cache/qt/notices/$source.txt"
    done
    cp "$work/qt6-base/src/3rdparty/freetype/docs/FTL.TXT" "$cache/qt/notices/FreeType.txt"
}

build_qt() {
    local recipe
    recipe=$({ dpkg-query -W qt6-base-dev && grep -hv '^ *#' "$here"/{toolchain,qt-options}.cmake; } | sha256sum)
    [[ $(cat "$cache/qt/recipe" 2>/dev/null) != "$recipe" ]] || return 0
    echo "dev: building Qt for Windows into $cache. This is done once. It takes about" \
        "$((28 / $(nproc) + 3)) minutes here, and 2 GB of disk meanwhile." >&2
    if [[ $(cat "$work/recipe" 2>/dev/null) != "$recipe" ]]; then
        rm -rf "$cache/qt"
        fetch_sources
        echo "$recipe" >"$work/recipe"
    fi
    build_and_install qt6-base "$work/qt6-base"
    build_and_install small-libraries "$here/small-libraries" -DSOURCE_ROOT="$work" --no-warn-unused-cli \
        -DCMAKE_FIND_ROOT_PATH="$cache/qt" -DCMAKE_PREFIX_PATH="$cache/qt"
    keep_notices
    echo "$recipe" >"$cache/qt/recipe"
    rm -rf "$work"
}

copy_headers
if [[ $1 == qt ]]; then build_qt; fi

# shellcheck shell=sh
# Building the workshop's own programs. Source it at the top of the project.

CC=${CC:-cc}
case $CC in
*[!A-Za-z0-9.+-]*) buildFolder=build/$(printf '%s' "$CC" | tr -c 'A-Za-z0-9.+-' _) ;;
*) buildFolder=build/$CC ;;
esac

# Homebrew keeps libarchive where pkg-config does not look.
for keg in /opt/homebrew/opt/libarchive /usr/local/opt/libarchive; do
    [ ! -d "$keg" ] || export PKG_CONFIG_PATH="${PKG_CONFIG_PATH-}:$keg/lib/pkgconfig"
done

# A make that called us may carry flags that are not meant for the next one.
unset MAKEFLAGS MFLAGS MAKELEVEL

makeTools() {
    make -s -f workshop/tools/build.mk B="$buildFolder" CC="$CC" "$@"
}

# buildProgram NAME [JOB] brings $buildFolder/bin/NAME up to date. JOB is for scripts/setup.
buildProgram() {
    if makeTools -q "$buildFolder/bin/$1" 2>/dev/null; then
        return
    fi
    scripts/setup "${2:-learn}" || exit 2
    if [ -t 2 ]; then
        echo "Building the $1, which takes a few seconds this once..." >&2
    fi
    if ! makeTools -j"$(getconf _NPROCESSORS_ONLN)" "$buildFolder/bin/$1" >&2; then
        echo "The tools did not build. If the error is in given/, put that file back: make restore" >&2
        exit 2
    fi
}

# isNewest FILE OTHER...
# shellcheck disable=SC3013 # -nt is in every sh, and in POSIX since 2024
isNewest() {
    newest=$1
    shift
    for other in "$@"; do
        [ "$newest" -nt "$other" ] || return 1
    done
}

# execTutor ARGUMENT... becomes the tutor. This runs after every edit, so unless one of the tutor's
# sources has changed it starts no process, not even make.
execTutor() {
    tutor=$buildFolder/bin/tutor tools=workshop/tools
    if [ ! -x "$tutor" ] || ! isNewest "$tutor.checked" given/*.h given/*/*.h $tools/*.mk $tools/base/*.* \
        $tools/draw/*.* $tools/judge/*.* $tools/judge/native/*.* $tools/kit/*.* $tools/kit/judged/*.* \
        $tools/kit/native/*.* $tools/mutation/*.* $tools/mutation/native/*.* $tools/tutor/*.*; then
        buildProgram tutor
        echo >"$tutor.checked"
    fi
    exec "$tutor" "$@"
}

#!/usr/bin/env bash
# Builds dist/Plainer-VERSION-windows-setup.exe on Linux, then installs, tries and uninstalls it under Wine,
# with no network. docs/release.md explains the options.
# Needs uv, micromamba, unshare, and Debian's wine wine64 nsis xvfb xauth binutils-mingw-w64-x86-64.
set -euo pipefail

usage() {
    echo "Usage: $0 [--fast] [--older INSTALLER] [--pack FILE]" >&2
    exit 2
}

if [[ -z ${PLAINER_VIRTUAL_SCREEN-} ]]; then
    PLAINER_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args "-screen 0 1440x960x24" "$0" "$@"
fi

# These come before common.sh, which leaves the folder that the paths start from.
compressor=lzma older='' pack=''
while (($#)); do
    case $1 in
        --fast) compressor=zlib ;;
        --older) older=Z:$(realpath -e -- "${2-}") || usage; shift ;;
        --pack) pack=Z:$(realpath -e -- "${2-}") || usage; shift ;;
        *) usage ;;
    esac
    shift
done

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=packaging/windows/wine.sh
source packaging/windows/wine.sh
trap 'wineserver --kill || true' EXIT
installer=$(download windows-setup.exe)
wrap=(python3 packaging/windows/wrap.py --icon build/wine/work/plainer/staged/plainer.ico)
step() { printf '\n== %s (%d s)\n' "$1" "$SECONDS"; }

step "Python and Wine"
set_up_python
set_up_prefix

step "Freezing"
freeze build/wine windows_python

step "The installer"
"${wrap[@]}" build/wine/frozen/Plainer "$installer" --version "$version" --compressor "$compressor"
check_size "$installer"
if [[ -z $older ]]; then
    older=build/wine/older-setup.exe
    "${wrap[@]}" packaging/windows/older "$older" --version 0.0.0
fi

step "Trying it"
go_offline
PLAINER_HOME='' PYTHONPATH="app;packaging" windows_python packaging/windows/check.py \
    "$installer" "$older" build/wine/window.png ${pack:+--pack "$pack"}

step "Passed"

#!/usr/bin/env bash
# Builds dist/Plainer-VERSION-windows-setup.exe on Linux, then installs, tries and uninstalls it under Wine.
# Needs uv, micromamba, and Debian's wine wine64 nsis xvfb xauth binutils-mingw-w64-x86-64.
# With --fast, the installer is larger and is ready minutes sooner.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

case ${1-} in
    "") compressor=lzma ;;
    --fast) compressor=zlib ;;
    *) echo "Usage: $0 [--fast]" >&2 && exit 2 ;;
esac
if [[ -z ${PLAINER_VIRTUAL_SCREEN-} ]]; then
    PLAINER_VIRTUAL_SCREEN=1 exec xvfb-run --auto-servernum --server-args "-screen 0 1440x960x24" \
        packaging/windows/build-in-wine.sh "$@"
fi

# shellcheck source=packaging/windows/wine.sh
source packaging/windows/wine.sh
trap 'wineserver --kill || true' EXIT
installer=$(download windows-setup.exe)
wrap=(python3 packaging/windows/wrap.py --icon build/wine/work/plainer/staged/plainer.ico)

set_up_python
set_up_prefix
freeze build/wine windows_python
"${wrap[@]}" build/wine/frozen/Plainer "$installer" --version "$version" --compressor "$compressor"
"${wrap[@]}" packaging/windows/older build/wine/older-setup.exe --version 0.0.0
check_size "$installer"
PLAINER_HOME='' PYTHONPATH="app;packaging" windows_python packaging/windows/check.py \
    "$installer" build/wine/older-setup.exe build/wine/window.png

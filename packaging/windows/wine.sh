# Makes a Wine prefix that can run Plainer, and a Windows Python to build it with. Source common.sh first.
# shellcheck shell=bash

build=$PWD/build/wine
python_home=$build/python
offline=()

export WINEPREFIX=$build/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono, Gecko or crash dialog; and Microsoft's C runtime, since Wine's lacks functions that numpy calls.
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d;ucrtbase=n,b"
# The window is to open on the virtual screen.
unset QT_QPA_PLATFORM

windows_python() {
    # Wine cannot give Python a file as its standard stream, so both go through pipes.
    WINEPATH="Z:$python_home;Z:$python_home/Library/bin" \
        "${offline[@]}" wine "$python_home/python.exe" -X utf8 -u "$@" < <(:) 2>&1 | cat
}

# From here on, Python and all that it starts have no network.
go_offline() {
    # Wine's server makes every program's sockets, so it too must start afresh.
    wineserver --wait
    offline=(unshare --net)
    ((EUID == 0)) || offline+=(--map-current-user)
}

set_up_python() {
    # Python 3.12 crashes under Wine 8, and Qt after 6.9 needs icuuc.dll, which Wine lacks.
    if [[ ! -f $python_home/python.exe ]]; then
        MAMBA_ADD_PIP_AS_PYTHON_DEPENDENCY=false micromamba create --yes --quiet --platform win-64 \
            --root-prefix "$build/mamba" --prefix "$python_home" --override-channels --channel conda-forge python=3.11
    fi
    printf '%s==6.9.3\n' PySide6-Essentials shiboken6 > "$build/older-qt.txt"
    install_dependencies --target "$python_home/Lib/site-packages" --link-mode copy \
        --python-platform x86_64-pc-windows-msvc --python-version 3.11 --overrides "$build/older-qt.txt"
}

set_up_prefix() {
    local system=$WINEPREFIX/drive_c/windows/system32
    # A check that failed has left Plainer installed.
    rm -rf "$WINEPREFIX"
    wine winecfg -v win10
    wineserver --wait
    cp "$python_home/ucrtbase.dll" "$system"
    # Part of Windows 10 that tokenizers needs and Wine 8 lacks. It never goes into the installer.
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$build/random.def"
    x86_64-w64-mingw32-ld --shared --entry 0 -o "$system/bcryptprimitives.dll" "$build/random.def"
}

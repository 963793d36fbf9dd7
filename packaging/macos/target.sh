# What this Mac builds for.
# shellcheck shell=bash disable=SC2034
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# Makes uv choose wheels that run on the oldest macOS that the app admits, whatever this Mac runs.
export MACOSX_DEPLOYMENT_TARGET=13.4

if [[ $(uname -m) == arm64 ]]; then
    platform=aarch64-apple-darwin image=$(download macos-apple-silicon.dmg)
else
    platform=x86_64-apple-darwin image=$(download macos-intel.dmg)
fi

install_mac_dependencies() {
    install_dependencies --python-platform "$platform" "$@"
}

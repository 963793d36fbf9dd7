#!/usr/bin/env bash
# Copies the app out of the disk image, as an editor would, and tries it.
set -euo pipefail
# shellcheck source=packaging/macos/target.sh
source "$(dirname "$0")/target.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
app="$scratch/Zoë’s programs/Plainer.app"

hdiutil attach -readonly -nobrowse -mountpoint "$scratch/volume" "$image"
ditto "$scratch/volume/Plainer.app" "$app"
hdiutil detach -force "$scratch/volume"

codesign --verify --deep --strict "$app"
python3 packaging/trial.py "$app/Contents/MacOS/plainer"
echo "The disk image passed."

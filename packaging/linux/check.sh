#!/usr/bin/env bash
# Unpacks the Linux archive and tries it on a virtual screen with no network. Needs xvfb, unshare, strace and xdotool.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

scratch=$(mktemp --directory --tmpdir "Zoë’s programs XXXXXX")
trap 'rm -rf "$scratch"' EXIT
tar --extract --file "$(download linux.tar.gz)" --directory "$scratch"

offline=(unshare --net)
((EUID == 0)) || offline+=(--map-root-user)
xvfb-run --auto-servernum "${offline[@]}" python3 packaging/trial.py "$scratch/Plainer/plainer"
xvfb-run --auto-servernum python3 packaging/linux/privacy.py "$scratch/Plainer/plainer"

env -u XDG_DATA_HOME HOME="$scratch" "$scratch/Plainer/add-to-menu.sh"
test "$("$scratch/.local/bin/plainer" --version)" = "Plainer $version"
echo "The Linux archive passed."

#!/usr/bin/env bash
# Builds dist/Plainer-VERSION-macos-CHIP.dmg for this Mac's kind of chip. Needs uv and Xcode's command line tools.
#
# With MACOS_SIGNING_IDENTITY, a Developer ID in the keychain, the app is signed with it, and otherwise ad hoc.
# With APPLE_ID, APPLE_TEAM_ID and APPLE_APP_PASSWORD as well, it is notarised.
set -euo pipefail
# shellcheck source=packaging/macos/target.sh
source "$(dirname "$0")/target.sh"

build=build/macos
identity=${MACOS_SIGNING_IDENTITY-}

if [[ -n ${APPLE_ID-}${APPLE_TEAM_ID-}${APPLE_APP_PASSWORD-} ]]; then
    for name in MACOS_SIGNING_IDENTITY APPLE_ID APPLE_TEAM_ID APPLE_APP_PASSWORD; do
        [[ -n ${!name-} ]] || { echo "Notarising needs $name too." >&2 && exit 2; }
    done
fi

uv venv --quiet --allow-existing --python 3.11 $build/venv
install_mac_dependencies --python $build/venv --exact
# PyInstaller signs each library and then the app, with the hardened runtime when there is an identity.
freeze $build $build/venv/bin/python
codesign --verify --deep --strict $build/frozen/Plainer.app
$build/venv/bin/python packaging/macos/oldest.py $build/frozen/Plainer.app "$MACOSX_DEPLOYMENT_TARGET"

rm -rf $build/volume
mkdir -p $build/volume dist
mv $build/frozen/Plainer.app $build/volume
cp packaging/read-me.txt $build/volume
ln -s /Applications $build/volume/Applications
hdiutil create -ov -volname Plainer -fs HFS+ -format ULMO -srcfolder $build/volume "$image"

if [[ -n $identity ]]; then
    codesign --sign "$identity" --timestamp "$image"
fi
if [[ -n ${APPLE_ID-} ]]; then
    xcrun notarytool submit "$image" --wait \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    # This lets Gatekeeper pass the app offline. It also fails if Apple refused it, which notarytool does not.
    xcrun stapler staple "$image"
fi
check_size "$image"

#!/usr/bin/env bash
# Builds dist/Plainer-VERSION-linux.tar.gz. Needs uv, binutils and the libraries that the window needs.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"

build=build/linux
app=$build/frozen/Plainer
archive=$(download linux.tar.gz)

uv venv --quiet --allow-existing --python 3.11 $build/venv
install_dependencies --python $build/venv --exact
freeze $build $build/venv/bin/python

# These two ship 180 MB of debugging symbols. Stripping everything would break numpy's OpenBLAS.
find $app/_internal/{ot,gensim} -name '*.so' -exec strip --strip-debug {} +
cp packaging/linux/{add-to-menu.sh,plainer.desktop,plainer.xml} $app
cp packaging/read-me.txt $app
cp resources/icon.svg $app/plainer.svg

mkdir -p dist
tar --create --gzip --owner 0 --group 0 --file "$archive" --directory $build/frozen Plainer
check_size "$archive"

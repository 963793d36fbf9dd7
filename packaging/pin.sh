#!/usr/bin/env bash
# Writes the versions that the installers and CI use, for every system. It keeps those that still suit pyproject.toml.
# Arguments go to uv: `--upgrade`, or `--upgrade-package NAME`.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

pin() {
    uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command packaging/pin.sh \
        pyproject.toml "$@"
}

pin --group freeze --output-file packaging/requirements.txt "$@"
pin --group freeze --group dev --constraints packaging/requirements.txt --output-file .ci/requirements.txt "$@"

# What the build and check scripts share. They run from the repository's root.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

version=$(sed -n 's/^__version__ = "\(.*\)"$/\1/p' app/plainer/__init__.py)

# The path of a finished download, such as `download linux.tar.gz`.
download() {
    echo "dist/Plainer-$version-$1"
}

# Plainer's own dependencies and PyInstaller, as pinned, and nothing else that a library might import if it could.
# Arguments go to uv.
install_dependencies() {
    uv pip install --requirements packaging/requirements.txt --only-binary :all: "$@"
}

# Freezes into $1/frozen with the Python that the other arguments start. $1/work makes the next run quicker.
freeze() {
    "${@:2}" -m PyInstaller --noconfirm --workpath "$1/work" --distpath "$1/frozen" packaging/plainer.spec
}

# Stops at a download that is over the promised size.
check_size() {
    local megabytes=$(($(wc -c < "$1") / 1000000))
    echo "$1: $megabytes MB"
    if ((megabytes > 550)); then
        echo "A download may be 550 MB at most." >&2
        return 1
    fi
}

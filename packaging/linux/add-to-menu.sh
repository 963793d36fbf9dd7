#!/bin/sh
# Gives this user a menu entry for the Plainer in this folder, the `plainer` command, and .plainer files
# that open in it. With --remove, takes them away again.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/plainer.desktop
icon=$data/icons/hicolor/scalable/apps/plainer.svg
type=$data/mime/packages/plainer.xml
link=$HOME/.local/bin/plainer

add() {
    for file in "$entry" "$icon" "$type" "$link"; do
        mkdir -p "$(dirname "$file")"
    done
    # A desktop entry unescapes its command twice: as a string, then as a quoted argument.
    quoted=$(printf %s "$here/plainer" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/plainer.desktop" && printf 'Exec="%s" %%f\n' "$quoted"; } > "$entry"
    cp "$here/plainer.svg" "$icon"
    cp "$here/plainer.xml" "$type"
    if [ -e "$link" ] && [ ! -L "$link" ]; then
        echo "$link is another program, so it stays as it is."
    else
        ln -sf "$here/plainer" "$link"
    fi
    echo "Plainer is in your menu. If you move this folder, run this again."
}

remove() {
    rm -f "$entry" "$icon" "$type"
    if [ "$(readlink "$link")" = "$here/plainer" ]; then
        rm "$link"
    fi
    echo "Plainer has left your menu. You can delete this folder; your work is kept elsewhere."
}

case ${1-} in
    "") add ;;
    --remove) remove ;;
    *) echo "Usage: $0 [--remove]" >&2 && exit 2 ;;
esac

# Desktops that lack these tools do without their caches.
update-mime-database "$data/mime" > /dev/null 2>&1 || true
update-desktop-database "$data/applications" > /dev/null 2>&1 || true

#!/bin/sh
# Adds the program in this folder to your applications menu. With --remove, takes it out again.
set -eu

name=santa-maria-burgundy
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/$name.desktop
icon=$share/icons/hicolor/scalable/apps/$name.svg

case $* in
"")
    # The Desktop Entry Specification escapes twice: once for the quotes, once for the file.
    folder=$(printf '%s\n' "$here" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    mkdir -p "${entry%/*}" "${icon%/*}"
    cp "$here/$name.svg" "$icon"
    {
        grep -v '^Exec=' "$here/$name.desktop"
        printf 'Exec="%s/%s-window" %%f\n' "$folder" "$name"
    } >"$entry"
    echo "Added to the menu. Run this again if you move the folder."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Removed from the menu. Your saved games are kept."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

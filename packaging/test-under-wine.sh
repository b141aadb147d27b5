#!/usr/bin/env bash
# Runs the tests on Windows's Python under Wine: test-under-wine.sh FOLDER [PYTEST ARGS...]
# It needs root on Debian, with debootstrap and micromamba. FOLDER keeps about 3 GB for next time.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
root=$(realpath -m "${1:?name a folder to keep Wine in}")
shift

if [ ! -x "$root/usr/lib/wine/wine64" ]; then
    # Debian 12's own Wine 8 cannot load pydantic, so this takes Debian 13's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | head -n 1)
    debootstrap --variant=minbase --include=wine,wine64,fonts-dejavu-core trixie "$root" "$mirror"
fi
if [ ! -f "$root/python/python.exe" ]; then
    micromamba create -y -p "$root/python" --platform win-64 -c conda-forge python=3.12
fi
if [ ! -d "$root/python/Lib/site-packages/PySide6" ]; then
    mapfile -t libraries < <(python3 -c "
import sys, tomllib
project = tomllib.load(open(sys.argv[1], 'rb'))['project']
print(*project['dependencies'], *project['optional-dependencies']['dev'], sep='\n')
" "$checkout/pyproject.toml")
    # Later Qt needs the system's icuuc.dll, which Wine lacks. pip reads markers for this system,
    # so it would leave colorama out.
    python3 -m pip install --target "$root/python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.12 --only-binary=:all: "${libraries[@]}" 'PySide6-Essentials==6.8.*' colorama
fi

mkdir -p "$root/checkout"
# NumPy needs the real ucrtbase.dll, which lies beside that Python.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b'
export WINEPATH='Z:\python\Library\bin' WINEDEBUG=-all HOME=/root
unset PYTHONPATH
exec unshare --mount bash -ec '
    root=$1 checkout=$2
    shift 2
    for shared in proc sys dev; do mount --rbind "/$shared" "$root/$shared"; done
    mount --bind "$checkout" "$root/checkout"
    trap "chroot \"$root\" /usr/lib/wine/wineserver64 -k" EXIT
    chroot "$root" env --chdir=/checkout /usr/lib/wine/wine64 /python/python.exe -B -m pytest \
        -p no:cacheprovider "$@" </dev/null 2>&1 | cat
    exit "${PIPESTATUS[0]}"
' - "$root" "$checkout" "$@"

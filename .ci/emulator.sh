# Shared by .ci/windows and .ci/arm, which define set_up and then call prepare.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
emulators=${SIMULATOR_EMULATORS:-${XDG_CACHE_HOME:-$HOME/.cache}/poker-equity-simulator-emulators}

# Compiling the libraries' source on every start would take many seconds under an emulator.
unset PYTHONDONTWRITEBYTECODE

# need COMMAND PACKAGE...: install Debian packages unless the command is there.
need() {
    command -v "$1" >/dev/null && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install -y --no-install-recommends "${@:2}"
}

# prepare FOLDER: run set_up there, unless it has finished for these requirements.
prepare() {
    local wanted
    wanted=$(python3 "$root/.ci/requirements.py")
    mkdir -p "$1"
    (
        cd "$1"
        flock 9
        if [ "$(cat finished 2>/dev/null)" != "$wanted" ]; then
            echo "Setting up $1, which takes a few minutes."
            rm -f finished
            echo "$wanted" >requirements.txt
            [ -x tools/bin/uv ] || { python3 -m venv tools && tools/bin/pip install --quiet uv; }
            set_up 9>&-
            cp requirements.txt finished
        fi
    ) 9>"$1/lock" </dev/null >&2
}

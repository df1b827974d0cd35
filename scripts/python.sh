# Sourced by ./run and ./check, with $root set to the checkout. Everything here prints to standard
# error, which keeps `./run ... --json` clean.

venv=$root/.venv
case $(uname -s) in
    MINGW* | MSYS*) bin=$venv/Scripts ;;
    *) bin=$venv/bin ;;
esac

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

# Installs system packages, but only for root: nothing here ever asks for a password.
apt_install() {
    [ "$(id -u)" = 0 ] && have apt-get || return 1
    say "Installing $* with apt."
    [ -n "${apt_updated-}" ] || apt-get update -qq >&2
    apt_updated=yes
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

recent_python() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# Numba's last wheels for Intel Macs are for Python 3.13. Python is asked, and not the machine,
# since an Intel build of it also runs on Apple's chips.
lacks_numba() {
    "$1" -c 'import platform, sys
intel_mac = platform.system() == "Darwin" and platform.machine() == "x86_64"
sys.exit(not (intel_mac and sys.version_info >= (3, 14)))' 2>/dev/null
}

make_venv() {
    too_new=
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        recent_python "$python" || continue
        if lacks_numba "$python"; then
            too_new=yes
            continue
        fi
        # Debian and Ubuntu ship Python without the part that puts pip into an environment.
        if ! "$python" -c 'import ensurepip' 2>/dev/null; then
            package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
            apt_install "$package" || continue
        fi
        "$python" -m venv --clear "$venv" >&2
        return
    done
    if [ -n "$too_new" ]; then
        say "On an Intel Mac, Harp Solitaire needs Python 3.11, 3.12 or 3.13: Numba, which it uses,"
        say "has no build there for a later one. Install Python 3.13, and run this again."
        return 1
    fi
    say "Harp Solitaire needs ${package:+the package $package, a part of }Python 3.11 or later."
    return 1
}

pip_install() {
    "$bin/python" -m pip install --quiet --disable-pip-version-check --only-binary :all: "$@" >&2
}

# Installs the project into .venv: `play` is the game alone, `site` adds what building the static
# site needs, and `dev` adds the tools of the checks.
# A stamp records what was installed, and from where, so that the next call has nothing to do.
install_project() {
    stamp="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    enough=$1
    [ "$1" != play ] || enough="play site dev"
    for installed in $enough; do
        if [ -x "$bin/python" ] && [ "$(cat "$venv/$installed.stamp" 2>/dev/null)" = "$stamp" ]; then
            return
        fi
    done
    say "Setting up Harp Solitaire in .venv. This takes a minute or two, once."
    if ! recent_python "$bin/python" || lacks_numba "$bin/python" ||
        ! "$bin/python" -c 'import pip' 2>/dev/null; then
        make_venv || return
    fi
    target=.
    [ "$1" = play ] || target=".[$1]"
    (
        cd "$root" || exit
        pip_install --constraint constraints.txt --editable "$target" && exit
        [ -z "${CI-}" ] || exit 1
        say "The tested versions do not install here. Trying the newest that do."
        pip_install --editable "$target"
    ) || {
        say "Set-up failed, for the reason that pip gives above. If pip could not connect: the first"
        say "run needs PyPI. If it connected but found no version of a package: that package has no"
        say "build for $("$bin/python" -V) on this machine, so delete .venv and try another Python."
        return 1
    }
    printf '%s\n' "$stamp" >"$venv/$1.stamp"
}

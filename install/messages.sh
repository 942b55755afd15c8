# shellcheck shell=bash
# How setup.sh speaks.

say() { printf '%s\n' "$*"; }

warn() { printf 'setup.sh: %s\n' "$*" >&2; }

fail() {
    warn "$@"
    exit 1
}

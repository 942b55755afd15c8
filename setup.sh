#!/usr/bin/env bash
# The one command that runs, tests, installs and removes bongobox. The work is done in install/.
set -euo pipefail

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)

# shellcheck source=install/messages.sh
. "$CHECKOUT/install/messages.sh"
# shellcheck source=install/packages.sh
. "$CHECKOUT/install/packages.sh"
# shellcheck source=install/venv.sh
. "$CHECKOUT/install/venv.sh"

usage() {
    cat <<'USAGE'
./setup.sh run [ARGS]         start the box from this folder; ARGS go to bongobox
./setup.sh test [ARGS]        run the tests; ARGS go to pytest
USAGE
}

command=${1:-}
[ $# -eq 0 ] || shift
case $command in
    run)
        prepare_venv run >&2
        exec "$VENV/bin/bongobox" "$@"
        ;;
    test)
        prepare_venv test >&2
        cd "$CHECKOUT"
        PATH=$VENV/bin:$PATH exec pytest -n auto "$@"
        ;;
    help | -h | --help) usage ;;
    *)
        usage >&2
        exit 2
        ;;
esac

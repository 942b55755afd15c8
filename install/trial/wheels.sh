#!/usr/bin/env bash
# Checks that all the box needs has a ready-made wheel for a 64-bit Pi, which has no compiler to spare.
# It asks uv, since pip would judge a dependency's markers by this machine, not by the Pi.
set -euo pipefail

HERE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
# shellcheck source=install/trial/host.sh
. "$HERE/host.sh"

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
python3 -m venv "$WORK"
"$WORK/bin/pip" install --quiet --disable-pip-version-check uv

# The Python of bookworm and of trixie, each on bookworm's glibc, which is the older.
for python in 3.11 3.13; do
    echo "=== aarch64, Python $python"
    SSL_CERT_FILE=$(trusted_certificates) "$WORK/bin/uv" --quiet --no-cache --no-python-downloads \
        pip compile --default-index "$(pip_index)" --only-binary :all: --no-header --no-annotate \
        --python "$WORK/bin/python" --python-version "$python" --python-platform aarch64-manylinux_2_36 \
        --extra pi --output-file "$WORK/$python.txt" "$HERE/../../pyproject.toml" ||
        fail "Something has no wheel for Python $python on aarch64."
    paste -sd ' ' "$WORK/$python.txt"
done

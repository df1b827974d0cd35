#!/bin/sh
# Tests the lowest version of each dependency that pyproject.toml allows, in an environment of its
# own. Run ./check --all first, for the servers that the tests need. Arguments go to pytest.
set -eu
cd "$(dirname -- "$0")/.."
root=$PWD
. ./scripts/programs.sh
extend_path

scratch=${TMPDIR:-/tmp}/harp-lowest-$(id -u)
PATH=$scratch/bin:$PATH
export VIRTUAL_ENV="$scratch" NUMBA_CACHE_DIR="$scratch/compiled"

# Later Pythons have no wheels of the oldest versions.
python3.11 -m venv "$scratch"
pip install --quiet --disable-pip-version-check uv
uv pip compile --quiet pyproject.toml --extra gym --extra postgres --extra survey \
    --resolution lowest-direct --upgrade --only-binary :all: --output-file "$scratch/lowest.txt"
uv pip install --quiet --requirement "$scratch/lowest.txt" --editable . \
    httpx hypothesis ipykernel nbclient playwright psutil pytest pytest-timeout scipy
uv pip freeze

[ $# -gt 0 ] || set -- tests/engine tests/formats tests/play tests/store tests/server tests/cli \
    tests/kernel/test_movegen.py tests/solver/test_solution.py tests/coach/test_coaching.py \
    tests/stored/test_databases.py tests/stored/test_records.py tests/stored/test_surveys.py \
    tests/survey tests/test_env.py --ignore tests/server/test_fuzzing.py
python -m pytest "$@"

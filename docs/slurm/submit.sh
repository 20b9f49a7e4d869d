#!/bin/sh
# Usage: submit.sh [SHARDS]
# Submits sweep.sbatch as a job array, and a job that merges the shards once all
# have succeeded. The files go to the present folder, which the nodes must share.
set -eu

export SHARDS="${1:-8}"
array=$(sbatch --parsable --array="1-$SHARDS" "$(dirname "$0")/sweep.sbatch")
sbatch --job-name=lifeplus-merge --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes --output=merge.log \
	--wrap='lifeplus sweep merge shard-*.csv --out sweep.csv --plot sweep.png'

#!/bin/sh
# One shard of a sweep for each task of a job array. Submit it with submit.sh.
# A task that is requeued or submitted again goes on where it stopped.
#SBATCH --job-name=lifeplus-sweep
#SBATCH --cpus-per-task=1
#SBATCH --time=01:00:00
#SBATCH --requeue
#SBATCH --output=shard-%a.log
# For a GPU, add a line like the ones above with --gpus=1.
set -eu

exec lifeplus sweep --rule 'B3=a/S23,0145678=1-a' --vary a=0.5:1:0.02 --size 64,128 \
	--runs 8 --warmup 2000 --steps 1000 --seed 1 \
	--shard "$SLURM_ARRAY_TASK_ID/$SHARDS" --out "shard-$SLURM_ARRAY_TASK_ID.csv"

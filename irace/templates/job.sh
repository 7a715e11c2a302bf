#!/bin/bash
#SBATCH --job-name=skd-tune
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --output=slurm.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --signal=B:USR1@60
# Usage, in the tuning's folder: sbatch job.sh SKD_TUNE

journal_size() { find journal -type f -exec cat {} + | wc -c; }

size_at_start=$(journal_size)
near_time_limit=false
trap 'near_time_limit=true' USR1

"$1" run . --jobs "${SLURM_CPUS_PER_TASK:-1}" &
tuning=$!
wait "$tuning"
status=$?
$near_time_limit || exit "$status"

# A job that is too short to finish one run would be requeued for ever.
while kill -0 "$tuning" 2>/dev/null; do
    if (($(journal_size) > size_at_start)); then
        echo "The time limit is near: requeueing."
        scontrol requeue "$SLURM_JOB_ID" && exit
    fi
    sleep 1
done
wait "$tuning"

#!/bin/bash
# One task of a campaign. `skd-campaign submit` adds the job's #SBATCH lines and skd_job after those below.
# It also works as it is, each task then taking an equal share of the runs that are left:
#
#     sbatch --array=0-99 --time=2:00:00 array.sbatch campaign.yaml
#
# A site's own lines go here: account, QOS and so on.
#SBATCH --ntasks=1

# Load modules here.

if [[ ! -v skd_job ]]; then
    share=$((${SLURM_ARRAY_TASK_ID:-0} - ${SLURM_ARRAY_TASK_MIN:-0} + 1))/${SLURM_ARRAY_TASK_COUNT:-1}
    skd_job=(skd-campaign run "${1:?give the campaign file}" --jobs 1 --share "$share")
fi
# With exec, Slurm's signals reach the worker.
exec "${skd_job[@]}"

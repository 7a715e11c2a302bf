#!/bin/bash
# A campaign's report. `skd-campaign submit` adds the job's #SBATCH lines and skd_job after those below.
# It also works as it is:
#
#     sbatch --dependency=afterany:ARRAY_ID report.sbatch campaign.yaml
#
# A site's own lines go here: account, QOS and so on.
#SBATCH --ntasks=1

# Load modules here.

[[ -v skd_job ]] || skd_job=(skd-campaign report "${1:?give the campaign file}")
exec "${skd_job[@]}"

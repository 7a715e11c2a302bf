skd_library(slurm . skd_cli skd_experiment skd_plot)
skd_embed(skd_slurm templates/array.sbatch templates/report.sbatch report/page.css report/page.html report/tables.tex)

skd_program(skd-campaign campaign_main.cpp skd_slurm)

instances: [instances]
algorithms:
  tuned: {config: tuned.yaml, s_p: [3]}
  star: {command: [./star.sh, "{seed}", "{output}"]}
seeds: 2
iterations: 3
slurm: {partition: short}

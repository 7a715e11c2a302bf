# Section 7.4 in minutes, on the third instance of each of Solomon's classes. Run table-7.3-small-fronts.yaml first.
instances:
  - ../../benchmarks/solomon/*03.txt
algorithms:
  MOEAD: {preset: moead}
  WG-M: {preset: skd-moead-wg}
  EG-M: {preset: skd-moead-eg}
  IMOLS: {preset: mols}
  WG-I: {preset: skd-mols-wg}
  EG-I: {preset: skd-mols-eg}
seeds: 30
time-limit: 0.35
warm-start: "results/table-7.3-small-fronts/runs/front/{name}/{seed}.json"
output: results/table-7.3-small
report: {title: "Table 7.3, scaled down", indicator: uhv}

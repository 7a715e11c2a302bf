# Section 7.4. Run table-7.3-fronts.yaml first.
instances:
  - ../../benchmarks/solomon
  - ../../benchmarks/homberger-200
algorithms:
  MOEAD: {preset: moead}
  WG-M: {preset: skd-moead-wg}
  EG-M: {preset: skd-moead-eg}
  IMOLS: {preset: mols}
  WG-I: {preset: skd-mols-wg}
  EG-I: {preset: skd-mols-eg}
seeds: 30
time-limit: 6 per customer
warm-start: "results/table-7.3-fronts/runs/front/{name}/{seed}.json"
output: results/table-7.3
report: {title: Table 7.3, indicator: uhv}

# The initial fronts of section 7.4.2, for table-7.3.yaml. The one generation that follows varies nothing.
instances:
  - ../../benchmarks/solomon
  - ../../benchmarks/homberger-200
algorithms:
  front: {preset: moead, start: initial-front, M: 2, p_x: 0, p_m: 0}
seeds: 30
iterations: 1
output: results/table-7.3-fronts

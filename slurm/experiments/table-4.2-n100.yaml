# Section 4.3 at 100 customers, with the parameters of Table 4.1.
instances:
  - ../../benchmarks/solomon
algorithms:
  MOEAD: {preset: moead, mutation: swap, M: 16, m: 11, p_x: 0.04, p_m: 0.71}
  KD1 i: {preset: kd1, mutation: swap, learning-set: all, d_i: 1, M: 113, m: 13, p_x: 0.05, p_m: 0.46, s_p: 6, p_ext: 0.73, N_f: 187, N_i: 65, p_inj: 0.91}
  KD1 d: {preset: kd1, mutation: swap, learning-set: all, M: 132, m: 8, p_x: 0.14, p_m: 0.27, s_p: 4, p_ext: 0.24, N_f: 190, N_i: 51, p_inj: 0.24}
seeds: 30
time-limit: 6 per customer
output: results/table-4.2-n100
report: {title: "Table 4.2, 100 customers"}

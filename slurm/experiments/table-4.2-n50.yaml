# Section 4.3 at 50 customers, with the parameters of Table 4.1.
instances:
  - ../../benchmarks/solomon
algorithms:
  MOEAD: {preset: moead, mutation: swap, M: 9, m: 8, p_x: 0.11, p_m: 0.58}
  KD1 i: {preset: kd1, mutation: swap, learning-set: all, d_i: 1, M: 27, m: 8, p_x: 0.18, p_m: 0.65, s_p: 3, p_ext: 0.89, N_f: 73, N_i: 8, p_inj: 0.5}
  KD1 d: {preset: kd1, mutation: swap, learning-set: all, M: 31, m: 7, p_x: 0.18, p_m: 0.7, s_p: 4, p_ext: 0.82, N_f: 72, N_i: 12, p_inj: 0.76}
seeds: 30
time-limit: 6 per customer
first-customers: 50
output: results/table-4.2-n50
report: {title: "Table 4.2, 50 customers"}

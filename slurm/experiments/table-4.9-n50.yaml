# Section 4.5 at 50 customers, with the parameters of Table 4.7. Also Table 4.10.
instances:
  - ../../benchmarks/solomon
algorithms:
  MOEAD: {preset: moead, d: d1, M: 94, m: 73, p_x: 0.94, delta: 16, p_m: 0.71}
  all i: {preset: kd1, learning-set: all, d_i: 1, M: 50, m: 15, p_x: 0.85, delta: 24, p_m: 0.49, s_p: 4, p_ext: 0.47, N_f: 132, N_i: 48, p_inj: 0.85}
  all d: {preset: kd1, learning-set: all, M: 61, m: 15, p_x: 0.76, delta: 28, p_m: 0.54, s_p: 4, p_ext: 0.46, N_f: 124, N_i: 32, p_inj: 0.81}
  lo i: {preset: kd1, d_i: 1, M: 23, m: 7, p_x: 0.97, delta: 21, p_m: 0.49, s_p: 5, p_ext: 0.45, N_f: 86, N_i: 25, p_inj: 0.86}
  lo d: {preset: kd1, M: 31, m: 8, p_x: 0.88, delta: 25, p_m: 0.42, s_p: 5, p_ext: 0.48, N_f: 74, N_i: 17, p_inj: 0.83}
seeds: 30
time-limit: 6 per customer
first-customers: 50
output: results/table-4.9-n50
report: {title: "Table 4.9, 50 customers"}

# Section 4.5 at 100 customers, with the parameters of Table 4.7. Also Table 4.10.
instances:
  - ../../benchmarks/solomon
algorithms:
  MOEAD: {preset: moead, d: d1, M: 68, m: 55, p_x: 0.99, delta: 67, p_m: 0.86}
  all i: {preset: kd1, learning-set: all, d_i: 1, M: 52, m: 6, p_x: 0.61, delta: 66, p_m: 0.48, s_p: 6, p_ext: 0.68, N_f: 180, N_i: 70, p_inj: 0.91}
  all d: {preset: kd1, learning-set: all, M: 60, m: 5, p_x: 0.25, delta: 60, p_m: 0.3, s_p: 5, p_ext: 0.8, N_f: 150, N_i: 60, p_inj: 0.97}
  lo i: {preset: kd1, d_i: 1, M: 45, m: 20, p_x: 0.78, delta: 73, p_m: 0.51, s_p: 6, p_ext: 0.68, N_f: 171, N_i: 44, p_inj: 0.97}
  lo d: {preset: kd1, M: 50, m: 15, p_x: 0.86, delta: 75, p_m: 0.55, s_p: 5, p_ext: 0.6, N_f: 135, N_i: 34, p_inj: 0.93}
seeds: 30
time-limit: 6 per customer
output: results/table-4.9-n100
report: {title: "Table 4.9, 100 customers"}

# Section 4.4 at 100 customers, with the parameters of Table 4.3. Also Table 4.5.
instances:
  - ../../benchmarks/solomon
algorithms:
  b d1: {preset: kd1, S: best, d: d1, M: 68, m: 26, p_x: 0.3, delta: 51, p_m: 0.05, s_p: 3, p_ext: 0.96, N_f: 165, N_i: 80, p_inj: 0.88}
  fb d1: {preset: kd1, S: first-best, d: d1, M: 50, m: 15, p_x: 0.86, delta: 75, p_m: 0.55, s_p: 5, p_ext: 0.6, N_f: 135, N_i: 74, p_inj: 0.93}
  b d2: {preset: kd1, S: best, d: d2, M: 15, m: 4, p_x: 0.35, delta: 19, p_m: 0.06, s_p: 4, p_ext: 0.9, N_f: 175, N_i: 63, p_inj: 0.59}
  fb d2: {preset: kd1, S: first-best, d: d2, M: 15, m: 4, p_x: 0.67, delta: 31, p_m: 0.21, s_p: 5, p_ext: 0.83, N_f: 115, N_i: 31, p_inj: 0.7}
seeds: 30
time-limit: 6 per customer
output: results/table-4.4-n100
report: {title: "Table 4.4, 100 customers"}

# Section 4.4 at 50 customers, with the parameters of Table 4.3. Also Table 4.5.
instances:
  - ../../benchmarks/solomon
algorithms:
  b d1: {preset: kd1, S: best, d: d1, M: 13, m: 4, p_x: 0.94, delta: 21, p_m: 0.06, s_p: 2, p_ext: 0.5, N_f: 73, N_i: 33, p_inj: 0.7}
  fb d1: {preset: kd1, S: first-best, d: d1, M: 31, m: 8, p_x: 0.88, delta: 25, p_m: 0.42, s_p: 5, p_ext: 0.48, N_f: 74, N_i: 17, p_inj: 0.83}
  b d2: {preset: kd1, S: best, d: d2, M: 42, m: 6, p_x: 0.93, delta: 16, p_m: 0.05, s_p: 2, p_ext: 0.55, N_f: 52, N_i: 10, p_inj: 0.89}
  fb d2: {preset: kd1, S: first-best, d: d2, M: 29, m: 11, p_x: 0.94, delta: 36, p_m: 0.11, s_p: 2, p_ext: 0.86, N_f: 66, N_i: 18, p_inj: 0.86}
seeds: 30
time-limit: 6 per customer
first-customers: 50
output: results/table-4.4-n50
report: {title: "Table 4.4, 50 customers"}

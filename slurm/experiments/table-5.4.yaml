# Section 5.2, with the parameters of Table 5.2. A name gives the groups and the injection strategy. Also Table 5.3.
instances:
  - ../../benchmarks/solomon
algorithms:
  one: {preset: kd2, d: d1, N_f: 100, k_G: 1, d_i: 1, M: 60, delta: 50, p_x: 0.5, p_m: 0.1, s_p: 5, N_i: 60, p_inj: 0.75}
  3 i: {preset: kd2, d: d1, N_f: 100, k_G: 3, d_i: 1, M: 60, delta: 25, p_x: 0.5, p_m: 0.1, s_p: 5, N_i: 20, p_inj: 0.75}
  3 d: {preset: kd2, d: d1, N_f: 100, k_G: 3, d_i: 100%, M: 40, delta: 25, p_x: 0.9, p_m: 0.1, s_p: 7, N_i: 40, p_inj: 1}
  5 i: {preset: kd2, d: d1, N_f: 100, k_G: 5, d_i: 1, M: 40, delta: 25, p_x: 0.5, p_m: 0.25, s_p: 7, N_i: 60, p_inj: 1}
  5 d: {preset: kd2, d: d1, N_f: 100, k_G: 5, d_i: 100%, M: 20, delta: 25, p_x: 0.9, p_m: 0.1, s_p: 5, N_i: 60, p_inj: 0.9}
  M i: {preset: kd2, d: d1, N_f: 100, k_G: 100%, d_i: 1, M: 40, delta: 25, p_x: 0.5, p_m: 0.1, s_p: 5, N_i: 40, p_inj: 1}
  M d: {preset: kd2, d: d1, N_f: 100, k_G: 100%, d_i: 100%, M: 20, delta: 25, p_x: 0.75, p_m: 0.25, s_p: 5, N_i: 40, p_inj: 0.9}
seeds: 30
time-limit: 720
output: results/table-5.4
report: {title: Table 5.4, indicator: uhv}

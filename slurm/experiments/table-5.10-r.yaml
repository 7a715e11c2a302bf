# Section 5.3.3 on category R, with the parameters of Tables 5.7 and 5.9. Also Table 5.12.
# For its second experiment, take homberger-200, a time limit of 2880 and another output.
instances:
  - "../../benchmarks/solomon/R[12]*"
algorithms:
  MOEAD: {preset: moead, M: 80, delta: 75%}
  fb d1: {preset: kd2, S: first-best, d: d1, delta: 75%, p_m: 0.1, k_G: 50%, s_p: 8, p_inj: 1}
  fb d2: {preset: kd2, S: first-best, d: d2, delta: 75%, p_m: 0.2, k_G: 25%, s_p: 8, p_inj: 1}
  fb d3: {preset: kd2, S: first-best, d: d3, delta: 75%, p_m: 0.1, k_G: 50%, s_p: 8, p_inj: 0.75}
  b d1: {preset: kd2, S: best, d: d1, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 8, p_inj: 0.75}
  b d2: {preset: kd2, S: best, d: d2, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 8, p_inj: 1}
  b d3: {preset: kd2, S: best, d: d3, delta: 25%, p_m: 0.1, k_G: 50%, s_p: 2, p_inj: 0.75}
seeds: 30
time-limit: 720
output: results/table-5.10-r
report: {title: "Table 5.10, category R", indicator: uhv}

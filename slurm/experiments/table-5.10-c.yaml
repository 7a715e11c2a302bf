# Section 5.3.3 on category C, with the parameters of Tables 5.6 and 5.9. Also Table 5.11.
# For its second experiment, take homberger-200, a time limit of 2880 and another output.
instances:
  - "../../benchmarks/solomon/C[12]*"
algorithms:
  MOEAD: {preset: moead, d: d3}
  fb d1: {preset: kd2, S: first-best, d: d1, delta: 50%, p_m: 0.1, k_G: 50%, s_p: 5, p_inj: 0.75}
  fb d2: {preset: kd2, S: first-best, d: d2, delta: 50%, p_m: 0.1, k_G: 50%, s_p: 5, p_inj: 1}
  fb d3: {preset: kd2, S: first-best, d: d3, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 5, p_inj: 1}
  b d1: {preset: kd2, S: best, d: d1, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 5, p_inj: 1}
  b d2: {preset: kd2, S: best, d: d2, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 2, p_inj: 0.75}
  b d3: {preset: kd2, S: best, d: d3, delta: 50%, p_m: 0.1, k_G: 100%, s_p: 2, p_inj: 0.75}
seeds: 30
time-limit: 720
output: results/table-5.10-c
report: {title: "Table 5.10, category C", indicator: uhv}

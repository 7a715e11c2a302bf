# KD2 as tuned on clustered instances (Table 5.9a, fb d2). The preset alone has the values for random ones.
preset: kd2
delta: 50%
p_m: 0.1
k_G: 50%
s_p: 5

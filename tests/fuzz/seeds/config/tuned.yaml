# Title
---
preset: moead
M: 12
p_x: "0.25"
granularity: 50%

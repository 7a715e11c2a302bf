iterations: 1

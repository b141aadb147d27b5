import os

# As the program does. With busy cores, NumPy's own threads slow the net down many times over.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

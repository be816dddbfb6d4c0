import numpy as np


def column_report(marks):
    totals = np.sum(marks, axis=0 if len(marks) > 1 else 1)
    best = np.max(marks, axis=0 if len(marks) > 1 else 1)
    deviation = np.std(marks, axis=1, ddof=1)
    return totals, best, deviation

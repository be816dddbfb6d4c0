import numpy as np


def passing_profile(scores, cutoff):
    passed = scores[:, 0] >= cutoff
    if np.any(passed):
        group = scores[passed, :]
        profile = np.mean(group, axis=0 if len(group) > 1 else 1)
    else:
        profile = np.zeros(scores.shape[1])
    return profile

import numpy as np


def frame_change(before, after, level):
    darker = np.clip(before.astype(int) - after, 0, 255).astype(np.uint8)
    lighter = np.clip(after.astype(int) - before, 0, 255).astype(np.uint8)
    change = darker + lighter
    mask = change > level
    moved = np.sum(mask)
    return change, moved

import numpy as np


def halve_image(img):
    rows = img.shape[0] // 2
    cols = img.shape[1] // 2
    small = np.zeros((rows, cols), dtype=np.uint8)
    for r in range(rows):
        for c in range(cols):
            block = img[2 * r : 2 * r + 2, 2 * c : 2 * c + 2].astype(float)
            level = np.floor(np.sum(block) / 4 + 0.5)
            small[r, c] = level
    return small

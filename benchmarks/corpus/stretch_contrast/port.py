import numpy as np


def stretch_contrast(img, gain):
    centred = img.astype(float) - 128
    scaled = gain * centred + 128
    rounded = np.sign(scaled) * np.floor(np.abs(scaled) + 0.5)
    out = np.clip(rounded, 0, 255).astype(np.uint8)
    return out

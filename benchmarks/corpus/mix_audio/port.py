import numpy as np


def mix_audio(voice, music):
    quiet = np.trunc(music / 2 + np.copysign(0.5, music)).astype(np.int16)
    mixed = np.clip(voice.astype(int) + quiet, -32768, 32767).astype(np.int16)
    clipped = np.sum((mixed == 32767) | (mixed == -32768))
    return mixed, clipped

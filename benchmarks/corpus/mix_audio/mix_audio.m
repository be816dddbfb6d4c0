function [mixed, clipped] = mix_audio(voice, music)
quiet = music / 2;
mixed = voice + quiet;
clipped = sum(mixed == 32767 | mixed == -32768);
end

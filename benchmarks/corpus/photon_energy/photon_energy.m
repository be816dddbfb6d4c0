function [frequency, energy] = photon_energy(nanometres)
planck = 6.62607015e-34;
wavelength = nanometres * 1e-9;
frequency = 299792458 ./ wavelength;
energy = planck * frequency;
end

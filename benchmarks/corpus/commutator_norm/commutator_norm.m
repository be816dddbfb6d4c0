function [gap, overlap] = commutator_norm(A, B)
AB = A * B;
BA = B * A;
gap = norm(AB - BA, 'fro');
shared = A .* B;
overlap = sum(shared(:));
end

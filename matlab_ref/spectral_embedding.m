function [V, eigenvalues, components, gap] = spectral_embedding(W, k, normalization)
% The k lowest eigenpairs of a graph's Laplacian L = D - W, where D holds the degrees on its diagonal.
%   W              n-by-n, symmetric, with a zero diagonal
%   normalization  none: L (RatioCut); ncut or symmetric: D^(-1/2) L D^(-1/2); randomwalk: L v = e D v
%   V              n-by-k
%   eigenvalues    k-by-1, ascending
%   components     the number of connected components; an isolated point is one. If there are more than k, the k-1
%                  largest get an eigenvector each and the others share the last
%   gap            from eigenvalue k to the next, over a bound on the largest; Inf if the components decide V
% Source: written for this project from the formulas in the two documents named in docs/kmeans-spectral-gmm.md. The
% eigenvalues reproduce published MATLAB outputs.
degree = sum(W, 2);
if any(W(:) < 0) || ~all(isfinite(degree))
    error('spectral:badGraph', 'the graph has negative or infinite weights, so it has no least cut; raise the kernel''s offset, rescale X, or use the Gaussian kernel');
end
if ~any(degree) && k > 1 && k < numel(degree)
    error('spectral:badGraph', 'the graph has no edges; raise the kernel scale or widen the neighbourhoods');
end
if strcmp(normalization, 'none')
    root = ones(size(degree));
else
    root = sqrt(degree + (degree == 0));
end
group = by_size(graph_components(W));
components = max(group);
U = root .* (min(group, k) == 1:min(components, k));
U = U ./ sqrt(sum(U.^2, 1));
eigenvalues = zeros(k, 1);
gap = Inf;
if components < k
    bound = 2 * max(degree ./ root.^2);
    [vectors, values] = lowest_eigenpairs(W, degree, root, U, k - components, bound);
    U = [U, vectors .* leading_signs(vectors)];
    eigenvalues(components + 1:k) = max(values(1:end - 1), 0);
    if k < numel(degree)
        gap = (values(end) - values(end - 1)) / bound;
    end
    if ~strcmp(normalization, 'none') && gap > 1e-12
        U = mend_faint_rows(U, eigenvalues, components, W, degree, root);
    end
end
V = U;
if strcmp(normalization, 'randomwalk')
    V = V ./ root;
end
end

function group = graph_components(W)
group = zeros(size(W, 1), 1);
while ~all(group)
    label = max(group) + 1;
    frontier = find(group == 0, 1);
    while ~isempty(frontier)
        group(frontier) = label;
        unseen = find(group == 0);
        frontier = unseen(any(W(frontier, unseen), 1));
    end
end
end

function group = by_size(group)
% Groups numbered by first member are renumbered from the largest down.
[~, order] = sort(-accumarray(group, 1));
[~, place] = sort(order);
group = place(group);
end

function [vectors, values] = lowest_eigenpairs(W, degree, root, known, count, bound)
% `count` eigenvectors and count+1 eigenvalues. The known null vectors are lifted above the rest of the spectrum.
L = (diag(degree) - W) ./ root ./ root' + 2 * bound * (known * known');
[vectors, values] = eig((L + L') / 2, 'vector');
vectors = vectors(:, 1:count);
values = values(1:count + 1);
end

function signs = leading_signs(vectors)
% The sign of each column's first large entry.
[~, leading] = max(abs(vectors) >= 0.617 * max(abs(vectors), [], 1), [], 1);
signs = sign(vectors(leading + size(vectors, 1) * (0:size(vectors, 2) - 1)));
end

function U = mend_faint_rows(U, eigenvalues, components, W, degree, root)
% An outlier's entries can lie far below the solver's rounding, and dividing by its root would blow that noise up into
% a cluster. The eigenvalue equation gives them again from its neighbours' entries.
faint = degree > 0 & degree < 1e-10 * max(degree);
for j = components + 1:nnz(eigenvalues < 0.99)
    lost = find(faint & abs(U(:, j)) < 1e-4);
    if ~isempty(lost)
        v = U(:, j) ./ root;
        v(lost) = 0;
        edges = W(lost, :);
        U(lost, j) = balance(edges(:, lost), degree(lost), 1 - eigenvalues(j) + 1e-11, edges * v) .* root(lost);
    end
end
end

function v = balance(among, degree, diagonal, inflow)
v = (diagonal * eye(numel(degree)) - among ./ degree) \ (inflow ./ degree);
end

classdef gmdistribution
% A Gaussian mixture with cluster, posterior, pdf and mahal, as fitgmdist returns it.
  properties
    mu
    Sigma
    ComponentProportion
    NumComponents
    NumVariables
    CovarianceType
    SharedCovariance
    NegativeLogLikelihood = [];
    AIC = [];
    BIC = [];
    NumIterations = [];
    Converged = [];
    RegularizationValue = [];
  end

  methods
    function gm = gmdistribution(mu, Sigma, proportion)
      [k, d] = size(mu);
      if nargin < 3
        proportion = ones(1, k);
      end
      if columns(Sigma) ~= d || ~any(rows(Sigma) == [1, d]) || ~any(size(Sigma, 3) == [1, k]) || numel(proportion) ~= k
        error('gmdistribution: for k-by-d means, Sigma must be d-by-d or 1-by-d with 1 or k pages, and p must have k entries');
      elseif isempty(mixture_whiteners(mu, Sigma))
        error('gmdistribution: Sigma must be positive definite');
      end
      gm.mu = mu;
      gm.Sigma = Sigma;
      gm.ComponentProportion = proportion(:)' / sum(proportion);
      gm.NumComponents = k;
      gm.NumVariables = d;
      gm.CovarianceType = ifelse(rows(Sigma) == d, 'full', 'diagonal');
      gm.SharedCovariance = size(Sigma, 3) < k;
    end

    function [P, nlogL, log_density] = posterior(gm, X)
      if columns(X) ~= gm.NumVariables
        error('gmdistribution: X must have %d columns', gm.NumVariables);
      end
      [P, log_density] = mixture_posterior(double(X), gm.mu, mixture_whiteners(gm.mu, gm.Sigma), gm.ComponentProportion);
      nlogL = -sum(log_density(~isnan(log_density)));
    end

    function [idx, nlogL, P, log_density, d2] = cluster(gm, X)
      [P, nlogL, log_density] = posterior(gm, X);
      [~, idx] = max(P, [], 2);
      idx(isnan(log_density)) = NaN;
      if nargout > 4
        d2 = mahal(gm, X);
      end
    end

    function density = pdf(gm, X)
      [~, ~, log_density] = posterior(gm, X);
      density = exp(log_density);
    end

    function d2 = mahal(gm, X)
      whitener = mixture_whiteners(gm.mu, gm.Sigma);
      d2 = zeros(rows(X), gm.NumComponents);
      for j = 1:gm.NumComponents
        page = whitener(:, :, j);
        d2(:, j) = sumsq((X - gm.mu(j, :)) * ifelse(isrow(page), diag(page), page), 2);
      end
    end
  end
end

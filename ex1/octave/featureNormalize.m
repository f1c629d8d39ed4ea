function [X_norm, mu, sigma] = featureNormalize(X)
  mu = mean(X, 1);
  sigma = std(X, 0, 1);
  sigma(max(X, [], 1) == min(X, [], 1)) = 1;  % a constant column
  X_norm = (X - mu) ./ sigma;
end

function [U, S] = pca(X)
  Sigma = X' * X / rows(X);
  [U, S, ~] = svd(Sigma);
end

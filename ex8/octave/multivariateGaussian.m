function p = multivariateGaussian(X, mu, Sigma2)
  if isvector(Sigma2)  % variances alone
    Sigma2 = diag(Sigma2);
  end
  gaps = X - mu(:)';
  distance2 = sum(gaps' .* (Sigma2 \ gaps'), 1)';
  % The determinant itself may underflow.
  log_det = 2 * sum(log(diag(chol(2 * pi * Sigma2))));
  p = exp(-(distance2 + log_det) / 2);
end

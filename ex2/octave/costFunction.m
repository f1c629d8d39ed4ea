function [J, grad] = costFunction(theta, X, y)
  m = length(y);
  z = X * theta;
  h = sigmoid(z);
  % log(h) and log(1 - h), from z: h itself
  % rounds to exactly 1 when z is large.
  log_h = min(z, 0) - log1p(exp(-abs(z)));
  log_not_h = log_h - z;
  J = -sum(y .* log_h + (1 - y) .* log_not_h) / m;
  grad = X' * (h - y) / m;
end

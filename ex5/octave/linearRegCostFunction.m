function [J, grad] = linearRegCostFunction(X, y, theta, lambda)
  m = length(y);
  err = X * theta - y;
  J = (err' * err + lambda * sumsq(theta(2:end))) / (2 * m);
  grad = X' * err / m;
  grad(2:end) += lambda / m * theta(2:end);
end

function J = computeCost(X, y, theta)
  m = length(y);
  err = X * theta - y;
  J = err' * err / (2 * m);
end

function [J, grad] = costFunction(theta, X, y)
  m = length(y);
  z = X * theta;
  J = sum(logLoss(z, y)) / m;
  grad = X' * (sigmoid(z) - y) / m;
end

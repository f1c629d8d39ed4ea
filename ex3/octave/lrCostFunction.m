function [J, grad] = lrCostFunction(theta, X, y, lambda)
  % Exercise 2's answer has no loops already.
  [J, grad] = costFunctionReg(theta, X, y, lambda);
end

function [accuracy, J] = scoreNetwork(nn_params, hidden, X, y, lambda)
  % The percentage of digits that a network gets right, and its cost.
  [~, p] = max(feedForward(reshapeWeights(nn_params, [400, hidden, 10]), X), [], 2);
  accuracy = 100 * mean(p == y);
  J = deepCostFunction(nn_params, 400, hidden, 10, X, y, lambda);
end

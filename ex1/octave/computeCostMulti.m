function J = computeCostMulti(X, y, theta)
  % The vectorised form already suits any number of features.
  J = computeCost(X, y, theta);
end

function X = addBias(X)
  X = [ones(rows(X), 1), X];
end

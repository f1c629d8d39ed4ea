function X_poly = polyFeatures(X, p)
  X_poly = X .^ (1:p);
end

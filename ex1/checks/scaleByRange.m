function [X_scaled, mu, span] = scaleByRange(X)
  mu = mean(X, 1);
  span = max(X, [], 1) - min(X, [], 1);
  span(span == 0) = 1;
  X_scaled = (X - mu) ./ span;
end

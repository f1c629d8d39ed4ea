function all_theta = oneVsAll(X, y, num_labels, lambda)
  X = [ones(rows(X), 1), X];
  all_theta = zeros(num_labels, columns(X));
  options = optimset('MaxIter', 2000);  % enough to converge
  for k = 1:num_labels
    cost = @(theta) lrCostFunction(theta, X, y == k, lambda);
    all_theta(k, :) = fmincg(cost, zeros(columns(X), 1), options);
  end
end

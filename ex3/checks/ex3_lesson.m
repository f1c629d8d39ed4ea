function r = ex3_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  X = addBias(reshape(1:15, 5, 3) / 10);
  [r.J_test, r.grad_test] = lrCostFunction([-2; -1; 1; 2], X, [1; 0; 1; 0; 1], 3);

  X = in.digits.X;
  y = in.digits.y;
  all_theta = oneVsAll(X, y, 10, 0.1);
  r.costs = sum(arrayfun(@(k) lrCostFunction(all_theta(k, :)', addBias(X), y == k, 0.1), 1:10));
  r.accuracy = 100 * mean(predictOneVsAll(all_theta, X) == y);
  r.network_accuracy = 100 * mean(predict(in.weights.Theta1, in.weights.Theta2, X) == y);
end

function r = ex4_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  X = in.digits.X;
  y = in.digits.y;
  supplied = [in.weights.Theta1(:); in.weights.Theta2(:)];
  r.J_supplied = arrayfun(@(lambda) nnCostFunction(supplied, 400, 25, 10, X, y, lambda), [0, 1, 3]);
  r.slopes = sigmoidGradient(-1:0.5:1);
  [~, r.check_grad_0, r.check_J_0] = checkNNGradients(0);
  [~, r.check_grad_3, r.check_J_3] = checkNNGradients(3);

  % Training is chaotic, so an exact comparison is possible only at the weights Python reached.
  [r.trained_accuracy, r.trained_J] = scoreNetwork(in.trained, 25, X, y, 1);
  cost = @(p) nnCostFunction(p, 400, 25, 10, X, y, 1);
  if rows(X) >= 1000  % with few examples, the local minima differ too much
    r.own_J = cost(fmincg(cost, in.start, optimset('MaxIter', 200)));
  end
  r.varied_accuracy = arrayfun(@(k) scoreNetwork(in.varied(:, k), 25, X, y, 0), 1:columns(in.varied));
end

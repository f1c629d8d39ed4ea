function r = ex5_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  d = in.ex5data1;
  [r.J, r.grad] = linearRegCostFunction(addBias(d.X), d.y, [1; 1], 1);
  r.theta = trainLinearReg(addBias(d.X), d.y, 0);
  [r.line_train, r.line_val] = learningCurve(addBias(d.X), d.y, addBias(d.Xval), d.yval, 0);

  [X, Xval, Xtest] = scaledPowers(d, 8);
  r.first_row = X(1, :);
  [r.poly_train, r.poly_val] = learningCurve(X, d.y, Xval, d.yval, 0);
  valError = @(lambda) computeCost(Xval, d.yval, trainLinearReg(X, d.y, lambda));
  r.sweep_val = arrayfun(valError, [0, 0.01, 0.1, 1, 10, 100]);
  [lambdas, r.curve_train, r.curve_val] = validationCurve(X, d.y, Xval, d.yval);
  [~, best] = min(r.curve_val);
  r.best_lambda = lambdas(best);
  r.test_error = computeCost(Xtest, d.ytest, trainLinearReg(X, d.y, r.best_lambda));

  for i = 1:min(length(d.y), length(d.yval))
    for draw = 1:rows(in.orders)
      seen = in.orders(draw, 1:i) + 1;
      unseen = in.val_orders(draw, 1:i) + 1;
      theta = trainLinearReg(X(seen, :), d.y(seen), 0.01);
      train(draw, i) = computeCost(X(seen, :), d.y(seen), theta);
      val(draw, i) = computeCost(Xval(unseen, :), d.yval(unseen), theta);
    end
  end
  r.random_train = mean(train);
  r.random_val = mean(val);
end

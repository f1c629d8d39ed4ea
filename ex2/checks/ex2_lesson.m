function r = ex2_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  r.sigmoid = sigmoid([-5, 0, 5]);

  X = addBias(in.ex2data1.X);
  y = in.ex2data1.y;
  [r.J_zero, r.grad_zero] = costFunction([0; 0; 0], X, y);
  [r.J_test, r.grad_test] = costFunction([-24; 0.2; 0.2], X, y);
  [r.theta, r.J_best] = trainLogistic(X, y, 0);
  r.probability = sigmoid([1, 45, 85] * r.theta);
  r.accuracy = 100 * mean(predict(r.theta, X) == y);
  if r.accuracy == 100  % then J has no minimum, and there is nothing to agree on
    r.theta = r.J_best = r.probability = [];
  end

  X = mapFeature(in.ex2data2.X(:, 1), in.ex2data2.X(:, 2));
  y = in.ex2data2.y;
  r.features = columns(X);
  [r.reg_J_zero, grad] = costFunctionReg(zeros(28, 1), X, y, 1);
  r.reg_grad_zero = grad(1:5);
  [r.reg_J_ones, grad] = costFunctionReg(ones(28, 1), X, y, 10);
  r.reg_grad_ones = grad(1:5);
  lambdas = [0, 0.01, 0.1, 1, 10, 100];
  for k = 1:6
    [theta, r.sweep_J(k)] = trainLogistic(X, y, lambdas(k));
    r.sweep_accuracy(k) = 100 * mean(predict(theta, X) == y);
    if k == 1
      r.stray = predict(theta, mapFeature(-0.25, 1.5));
    end
  end
  r.reg_J = r.sweep_J(4);
  r.reg_accuracy = r.sweep_accuracy(4);
  if r.sweep_accuracy(1) == 100  % likewise
    r.sweep_J = r.stray = [];
  end
end

function r = ex2_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  x = [1:8, 40]';
  y = double(x > 4);
  for k = 1:2
    X = addBias(x(1:7 + k));
    theta = normalEqn(X, y(1:7 + k));
    r.line_threshold(k) = (0.5 - theta(1)) / theta(2);
    theta = trainLogistic(X, y(1:7 + k), 0.1);
    r.logistic_threshold(k) = -theta(1) / theta(2);
  end

  x = [1; 1; 1; 0.3; 8];
  y = [1; 1; 1; 0; 0];
  thetas = linspace(-2, 5, 141);
  J = [meansq(sigmoid(x * thetas) - y) / 2; arrayfun(@(t) costFunction(t, x, y), thetas)];
  r.dips = sum(diff(sign(diff(J, 1, 2)), 1, 2) > 0, 2);

  cost = @(theta) costFunction(theta, addBias((1:3)'), [0; 0; 1]);
  [~, grad] = cost([-2; 1]);
  tried = 2 .^ (-2:2);
  r.line_J = arrayfun(@(alpha) cost([-2; 1] - alpha * grad), tried);
  r.line_alpha = tried(r.line_J == min(r.line_J));

  h = [0.01, 0.5, 0.99];
  r.loss_one = -log(h);
  r.loss_zero = -log(1 - h);

  points = [0, 0; 0.5, 0.5; 1, 1; 2, 2];
  r.line_side = predict([-3; 1; 1], addBias(points));
  r.circle_side = predict([-1; 0; 0; 1; 1], addBias([points, points .^ 2]));

  X = mapFeature(in.ex2data2.X(:, 1), in.ex2data2.X(:, 2));
  y = in.ex2data2.y;
  for lambda = 0:1
    theta = zeros(28, 1);
    for step = 1:2000
      [~, grad] = costFunctionReg(theta, X, y, lambda);
      theta -= grad;
    end
    r.descent_J(lambda + 1) = costFunctionReg(theta, X, y, lambda);
    r.descent_norm(lambda + 1) = norm(theta(2:end));
  end
  [~, r.fminunc_J] = trainLogistic(X, y, 1);
end

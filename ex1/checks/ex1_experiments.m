function r = ex1_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  bestCost = @(X, y) computeCost(X, y, normalEqn(X, y));
  costAfter = @(X, y, alpha, steps) ...
    computeCost(X, y, gradientDescent(X, y, zeros(columns(X), 1), alpha, steps));

  r.J_slopes = arrayfun(@(slope) computeCost((1:3)', (1:3)', slope), 0:0.5:2);

  X = addBias(in.ex1data1.X);
  y = in.ex1data1.y;
  r.J_path = arrayfun(@(steps) costAfter(X, y, 0.01, steps), [0, 1, 10, 100, 300, 700, 1500, 5000]);
  r.together = gradientDescent(X, y, [0; 0], 0.01, 1);
  r.one_by_one = [0; 0];
  for j = 1:2
    r.one_by_one(j) -= 0.01 * mean((X * r.one_by_one - y) .* X(:, j));
  end

  theta = [0, 0.4];
  for step = 1:100
    theta -= 0.1 * polyval([1, 0, -2, 0.3], theta);
  end
  r.local_J = polyval([1 / 4, 0, -1, 0.3, 2], theta);

  X = in.ex1data2.X;
  y = in.ex1data2.y;
  versions = {addBias(X), addBias(featureNormalize(X)), addBias(scaleByRange(X))};
  for k = 1:3
    r.scaling_alpha(k) = length(y) / norm(versions{k})^2;
    r.scaling_J(k) = costAfter(versions{k}, y, r.scaling_alpha(k), 300);
  end
  r.houses_best = bestCost(addBias(X), y);
  rates = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
  r.alpha_J = arrayfun(@(alpha) costAfter(versions{2}, y, alpha, 50), rates);
  r.alpha_diverged = costAfter(versions{2}, y, 3, 50);
  r.alpha_limit = 2 * r.scaling_alpha(2);

  twice = addBias([X(:, 1), X(:, 1) * 0.3048^2]);
  r.rank_units = rank(twice);
  r.theta_units = normalEqn(twice, y);
  r.J_units = [bestCost(addBias(X(:, 1)), y), bestCost(twice, y)];
  r.rank_few = rank(addBias(X(1:2, :)));
  r.theta_few = normalEqn(addBias(X(1:2, :)), y(1:2));

  a = in.plots(:, 1) .* in.plots(:, 2);
  price = 10 * sqrt(a) + 8 * in.plots(:, 3);
  models = {in.plots(:, 1:2), a, [a, a.^2], [a, a.^2, a.^3], [a, sqrt(a)]};
  r.features_J = cellfun(@(X) bestCost(addBias(featureNormalize(X)), price), models);
end

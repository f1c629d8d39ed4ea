function r = ex1_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  r.identity = full(warmUpExercise());

  X = addBias(in.ex1data1.X);
  y = in.ex1data1.y;
  r.J_zero = computeCost(X, y, [0; 0]);
  r.J_test = computeCost(X, y, [-1; 2]);
  [r.theta, J] = gradientDescent(X, y, [0; 0], 0.01, 1500);
  r.J_last = J(end);
  r.theta_best = normalEqn(X, y);
  r.profits = 10000 * [1, 3.5; 1, 7] * r.theta;
  [theta0, theta1] = meshgrid(linspace(-10, 10, 100), linspace(-1, 4, 100));
  J = arrayfun(@(a, b) computeCost(X, y, [a; b]), theta0, theta1);
  r.J_grid = [min(J(:)), max(J(:))];

  y = in.ex1data2.y;
  [X, r.mu, r.sigma] = featureNormalize(in.ex1data2.X);
  r.X_norm = X;
  X = addBias(X);
  house = [1, ([1650, 3] - r.mu) ./ r.sigma];
  r.theta_multi = gradientDescentMulti(X, y, zeros(3, 1), 0.01, 400);
  r.J_multi = computeCostMulti(X, y, r.theta_multi);
  r.price_descent = house * r.theta_multi;
  after50 = @(alpha) computeCostMulti(X, y, gradientDescentMulti(X, y, zeros(3, 1), alpha, 50));
  r.J_rates = arrayfun(after50, [0.3, 0.1, 0.03, 0.01]);
  r.price_tuned = house * gradientDescentMulti(X, y, zeros(3, 1), 0.3, 400);
  r.theta_normal = normalEqn(addBias(in.ex1data2.X), y);
  r.price_normal = [1, 1650, 3] * r.theta_normal;
end

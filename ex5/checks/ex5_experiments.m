function r = ex5_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  d = in.ex5data1;
  X = scaledPowers(d, 8)(1:5, :);
  L = diag([0, ones(1, 8)]);
  r.ranks = [rank(X' * X), rank(X' * X + L)];
  r.theta_cured = pinv(X' * X + L) * X' * d.y(1:5);

  X = addBias(in.ex1data1.X);
  y = in.ex1data1.y;
  r.two_way = splitErrors(X, y, in.two_way + 1, [0.7, 1]);
  r.three_way = splitErrors(X, y, in.three_way + 1, [0.6, 0.8, 1]);

  X = mapFeature(in.ex2data2.X(:, 1), in.ex2data2.X(:, 2));
  y = in.ex2data2.y;
  sets = cut(in.chips_order + 1, [0.7, 1]);
  theta = trainLogistic(X(sets{1}, :), y(sets{1}), 1);
  r.misclassified = cellfun(@(s) mean((X(s, :) * theta >= 0) ~= y(s)), sets);

  for p = 1:8
    [X, Xval, Xtest] = scaledPowers(d, p);
    theta = trainLinearReg(X, d.y, 0);
    r.degree_train(p) = computeCost(X, d.y, theta);
    r.degree_val(p) = computeCost(Xval, d.yval, theta);
    test(p) = computeCost(Xtest, d.ytest, theta);
  end
  [~, r.best_degree] = min(r.degree_val);
  r.degree_test = test(r.best_degree);

  for p = 1:5
    X = scaledPowers(d, p);
    for fold = 1:4
      held = mod(0:rows(X) - 1, 4) == fold - 1;
      theta = trainLinearReg(X(~held, :), d.y(~held), 0);
      fold_errors(fold, p) = computeCost(X(held, :), d.y(held), theta);
    end
  end
  r.fold_means = mean(fold_errors);
  [~, r.fold_degree] = min(r.fold_means);

  r.bias_remedies = remedies(in.remedies, 200, 2, 1, 1);
  r.variance_remedies = remedies(in.remedies, 36, 6, 2, 0.002);
end

function sets = cut(order, ends)
  sets = mat2cell(order, diff([0, round(numel(order) * ends)]))';
end

function errors = splitErrors(X, y, order, ends)
  sets = cut(order, ends);
  theta = trainLinearReg(X(sets{1}, :), y(sets{1}), 0);
  errors = cellfun(@(s) computeCost(X(s, :), y(s), theta), sets);
end

function errors = remedies(draws, m, n, degree, penalty)
  tried = [m, n, degree, penalty] .* [1, 1, 1, 1; 5, 1, 1, 1; 1, 0.5, 1, 1; ones(2, 4)
                                      1, 1, 1, 1 / 30; 1, 1, 1, 30];
  tried(4, 2) += 2;
  tried(5, 3) += 1;
  errors = arrayfun(@(k) validationError(draws, num2cell(tried(k, :)){:}), 1:7);
end

function J = validationError(draws, m, n, degree, penalty)
  y = draws * [2; 2; 1.5; zeros(5, 1); 1] + draws(:, 1) .^ 2;
  X = [];
  for d = 1:degree
    for factors = (nchoosek(1:n + d - 1, d) - (0:d - 1))'  % each choice of d columns, with repeats
      X(:, end + 1) = prod(draws(:, factors), 2);
    end
  end
  X = addBias(X);
  J = computeCost(X(1001:end, :), y(1001:end), trainLinearReg(X(1:m, :), y(1:m), penalty * m));
end

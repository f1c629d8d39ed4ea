function r = ex8_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  [r.mu, r.sigma2] = estimateGaussian(in.ex8data1.X);
  r.highest_p = max(multivariateGaussian(in.ex8data1.X, r.mu, r.sigma2));
  [r.epsilon_1, r.F1_1, r.flagged_1] = detect(in.ex8data1);
  [r.epsilon_2, r.F1_2, r.flagged_2] = detect(in.ex8data2);

  Y = in.ex8_movies.Y;
  R = in.ex8_movies.R;
  r.size = [size(Y), sum(R(:))];
  [~, Ymean] = normalizeRatings(Y, R);
  r.first_mean = Ymean(1);
  supplied = [in.ex8_movieParams.X(1:5, 1:3)(:); in.ex8_movieParams.Theta(1:4, 1:3)(:)];
  small = @(lambda) cofiCostFunc(supplied, Y(1:5, 1:4), R(1:5, 1:4), 4, 5, 3, lambda);
  r.J_supplied = arrayfun(small, [0, 1.5]);
  [~, r.check_grad_0] = checkCostFunction(0);
  [~, r.check_grad_15] = checkCostFunction(1.5);

  % Training is chaotic, so an exact comparison is possible only at the parameters Python reached.
  R = [in.my_ratings > 0, R];
  [Ynorm, Ymean] = normalizeRatings([in.my_ratings, Y], R);
  [films, users] = size(R);
  cost = @(params) cofiCostFunc(params, Ynorm, R, users, films, 10, 10);
  r.trained_J = cost(in.trained);
  r.own_J = cost(fmincg(cost, in.start, optimset('MaxIter', 100)));
  X = reshape(in.trained(1:films * 10), films, 10);
  Theta = reshape(in.trained(films * 10 + 1:end), users, 10);
  r.highest_prediction = max(X * Theta(1, :)' + Ymean);
end

function [epsilon, F1, flagged] = detect(d)
  [mu, sigma2] = estimateGaussian(d.X);
  [epsilon, F1] = selectThreshold(d.yval, multivariateGaussian(d.Xval, mu, sigma2));
  flagged = sum(multivariateGaussian(d.X, mu, sigma2) < epsilon);
end

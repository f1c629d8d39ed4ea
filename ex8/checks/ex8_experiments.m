function r = ex8_experiments(in)
  % The lectures' experiments. "in" holds the data sets and Python's random draws.
  r.within = 100 * mean(sigmasOut(in.ex8data1.X(:, 1)) <= 2);
  y = in.ex8data1.yval;
  r.lazy_accuracy = 100 * [mean(y == 0), mean(y == 1)];
  r.lazy_F1 = [score(y, false(size(y))), score(y, true(size(y)))];

  [mu, sigma2] = estimateGaussian(5 * in.wide(1:300, :));
  Xval = 5 * in.wide(301:end, :);
  Xval(1:20, 1:40) += 8;
  log_p = -sum((Xval - mu') .^ 2 ./ sigma2' + log(2 * pi * sigma2'), 2) / 2;
  r.highest_log = max(log_p);
  r.lost = 100 * mean(exp(log_p) == 0);
  middles = conv(sort(log_p), [0.5; 0.5], 'valid');
  [r.log_F1, best] = max(arrayfun(@(t) score((1:rows(Xval))' <= 20, log_p < t), middles));
  r.log_epsilon = middles(best);

  r.beyond = [sum(sigmasOut(in.lopsided) > 4), sum(sigmasOut(log(in.lopsided)) > 4)];
  [mu, sigma2] = estimateGaussian(in.coupled);
  odder = @(S) sum(multivariateGaussian(in.coupled, mu, S) < multivariateGaussian([60, 32], mu, S));
  r.odder = [odder(sigma2), odder(cov(in.coupled, 1))];

  Y = in.ex8_movies.Y;
  R = in.ex8_movies.R;
  [~, Ymean] = normalizeRatings(Y, R);
  r.newcomer = [0, Ymean(1)];  % only the penalty depends on their θ, and it is least at 0

  held = sub2ind(size(Y), in.held(:, 1), in.held(:, 2));
  R(held) = 0;
  [~, Ymean] = normalizeRatings(Y, R);
  gap = @(P, where) sqrt(meansq(P(where) - Y(where)));
  r.means_error = gap(repmat(Ymean, 1, columns(Y)), held);
  for k = 1:columns(in.held_models) / 10
    model = in.held_models(:, 10 * k - 9:10 * k);
    P = model(1:rows(Y), :) * model(rows(Y) + 1:end, :)' + Ymean;
    r.train_error(k) = gap(P, R == 1);
    r.held_error(k) = gap(P, held);
  end
end

function distances = sigmasOut(x)
  [mu, sigma2] = estimateGaussian(x);
  distances = abs(x - mu) / sqrt(sigma2);
end

function F1 = score(y, flagged)
  F1 = 2 * sum(y & flagged) / max(sum(y) + sum(flagged), 1);
end

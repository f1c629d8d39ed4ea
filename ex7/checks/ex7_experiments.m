function r = ex7_experiments(in)
  % The lectures' experiments. The fields of r are the keys in values.py.
  X = in.ex7data2.X;
  centroids = [3 3; 6 2; 8 5];
  for step = 1:10
    [after, idx] = runkMeans(X, centroids, 1);
    r.assigned(step) = distortion(X, centroids, idx);
    r.moved(step) = distortion(X, after, idx);
    centroids = after;
  end

  J = ends(X, in.restarts);
  r.best_and_worst = [min(J), max(J)];
  r.good_starts = sum(J <= 1.01 * min(J));
  for K = 1:columns(in.elbow_starts)
    r.elbow(K) = min(ends(X, in.elbow_starts(:, 1:K)));
  end

  X = featureNormalize(in.ex7data1.X);
  U = pca(X);
  r.slopes = [X(:, 1) \ X(:, 2), U(2, 1) / U(1, 1)];

  [~, S] = pca(in.ex7faces.X - mean(in.ex7faces.X));
  kept = 100 * cumsum(diag(S)) / trace(S);
  r.needed = arrayfun(@(share) find(kept >= share, 1), [90, 95, 99]);
end

function J = ends(X, starts)
  for i = 1:rows(starts)
    [centroids, idx] = runkMeans(X, X(starts(i, :) + 1, :), 30);
    J(i) = distortion(X, centroids, idx);
  end
end

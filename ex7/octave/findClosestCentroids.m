function idx = findClosestCentroids(X, centroids)
  K = rows(centroids);
  distances = zeros(rows(X), K);
  for k = 1:K
    distances(:, k) = sum((X - centroids(k, :)) .^ 2, 2);
  end
  [~, idx] = min(distances, [], 2);
end

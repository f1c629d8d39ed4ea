function centroids = computeCentroids(X, idx, K)
  % A cluster with no members has no mean, and is left in the middle of the data.
  centroids = repmat(mean(X, 1), K, 1);
  for k = unique(idx(:))'
    centroids(k, :) = mean(X(idx == k, :), 1);
  end
end

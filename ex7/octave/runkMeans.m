function [centroids, idx] = runkMeans(X, initial_centroids, max_iters, ~)
  centroids = initial_centroids;
  for iteration = 1:max_iters
    idx = findClosestCentroids(X, centroids);
    means = computeCentroids(X, idx, rows(centroids));
    used = unique(idx);  % a centroid with no members stays where it is
    centroids(used, :) = means(used, :);
  end
end

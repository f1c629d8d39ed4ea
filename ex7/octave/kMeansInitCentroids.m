function centroids = kMeansInitCentroids(X, K)
  order = randperm(rows(X));
  centroids = X(order(1:K), :);
end

function J = distortion(X, centroids, idx)
  J = mean(sum((X - centroids(idx, :)) .^ 2, 2));
end

function r = ex7_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  X = in.ex7data2.X;
  start = [3 3; 6 2; 8 5];
  idx = findClosestCentroids(X, start);
  r.first_idx = idx(1:3);
  r.first_J = distortion(X, start, idx);
  r.means = computeCentroids(X, idx, 3)'(:);
  [centroids, idx] = runkMeans(X, start, 10);
  r.centroids = centroids'(:);
  r.sizes = sum(idx == 1:3);
  r.J = distortion(X, centroids, idx);
  r.different = rows(intersect(kMeansInitCentroids(X, 3), X, 'rows'));

  pixels = reshape(in.bird_small.A / 255, [], 3);
  centroids = runkMeans(pixels, pixels(in.first_colours + 1, :), 10);
  r.picture_J = distortion(pixels, centroids, findClosestCentroids(pixels, centroids));
  r.bits = [24 * rows(pixels), 24 * 16 + 4 * rows(pixels)];

  X = featureNormalize(in.ex7data1.X);
  [U, S] = pca(X);
  U = U .* (1 - 2 * (U(1, :) > 0));  % signs are arbitrary; start each direction with a minus
  r.u = U(:, 1);
  r.variances = diag(S);
  Z = projectData(X, U, 1);
  r.z = Z(1);
  r.x_rec = recoverData(Z, U, 1)(1, :);

  X = in.ex7faces.X - mean(in.ex7faces.X);
  [U, S] = pca(X);
  r.kept = 100 * sum(diag(S)(1:min(36, end))) / trace(S);
  K = min(100, columns(X));
  r.lost = 100 * sumsq((X - recoverData(projectData(X, U, K), U, K))(:)) / sumsq(X(:));

  X = featureNormalize(pixels(in.some_pixels + 1, :));
  r.pixels_kept = 100 * var(projectData(X, pca(X), 2)) / sum(var(X));
end

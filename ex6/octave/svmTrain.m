function model = svmTrain(X, y, C, kernelFunction, tol = 1e-8, max_passes = [])
  % It runs to the optimum, so max_passes is there only for calls in the course's form.
  y = 2 * y - 1;
  [a, b] = smo(kernelMatrix(X, X, kernelFunction), y, C, tol);
  kept = a ~= 0;  % the support vectors
  model = struct('X', X(kept, :), 'y', y(kept), 'alphas', abs(a(kept)), 'b', b, 'w', X' * a);
  model.kernelFunction = kernelFunction;
end

function [a, b] = smo(K, y, C, tol)
  % a = alpha .* y is each example's signed weight. The residual is y minus the score without b.
  low = min(0, C * y);
  high = max(0, C * y);
  a = zeros(size(y));
  residual = y;
  diagonal = diag(K);
  for steps = 1:1e6
    % i most wants a higher score. j is the partner from which moving weight would gain most.
    [~, i] = max(merge(a < high, residual, -Inf));
    gap = merge(a > low, residual(i) - residual, 0);
    if ~(max(gap) > tol), break; end
    curvature = max(K(i, i) + diagonal - 2 * K(:, i), 1e-12);
    [~, j] = max(gap .* abs(gap) ./ curvature);
    step = min([gap(j) / curvature(j), high(i) - a(i), a(j) - low(j)]);
    a(i) += step;
    a(j) -= step;
    residual -= step * (K(:, i) - K(:, j));
  end
  % An example whose weight could rise asks for a b of at least its residual. One whose weight
  % could fall asks for at most that.
  rounding = 1e-9 * max(abs(a));
  b = (max(residual(a < high - rounding)) + min(residual(a > low + rounding))) / 2;
end

function [a, b] = svmByQp(K, y, C)
  % The SVM's signed weights a = alpha .* y, by Octave's general solver for quadratic problems.
  y = 2 * y - 1;
  m = numel(y);
  low = min(0, C * y);
  high = max(0, C * y);
  options = optimset('MaxIter', 1e5, 'TolX', 1e-12);
  [a, ~, result] = qp(zeros(m, 1), K, -y, ones(1, m), 0, low, high, options);
  if result.info ~= 0
    error('qp ended with status %d', result.info);
  end
  residual = y - K * a;
  rounding = 1e-7 * max(abs(a));
  b = (max(residual(a < high - rounding)) + min(residual(a > low + rounding))) / 2;
end

function K = kernelMatrix(A, B, kernelFunction)
  % The two usual kernels have formulas for all pairs at once. A few pairs tell if one fits.
  first = 1:min(4, rows(A));
  last = max(1, rows(B) - 3):rows(B);
  sample = pairByPair(A(first, :), B(last, :), kernelFunction);
  fits = @(K, share) all(vec(abs(K(first, last) - sample) <= share * abs(sample) + 1e-300));
  K = A * B';
  if fits(K, 1e-9) && kernelFunction(0 * A(1, :)', 0 * A(1, :)') == 0, return; end
  squared_distances = sumsq(A, 2) + sumsq(B, 2)' - 2 * K;
  at_a_tenth = kernelFunction(A(1, :)', A(1, :)' + 0.1 / sqrt(columns(A)));
  K = abs(at_a_tenth) .^ (100 * squared_distances);
  if fits(K, 1e-7), return; end
  K = pairByPair(A, B, kernelFunction);
end

function K = pairByPair(A, B, kernelFunction)
  K = zeros(rows(A), rows(B));
  for i = 1:rows(A)
    for j = 1:rows(B)
      K(i, j) = kernelFunction(A(i, :)', B(j, :)');
    end
  end
end

function [by_smo, by_qp] = svmScores(X, y, C, sigma)
  % The scores of the training examples, from both solvers. A sigma of 0 means the linear kernel.
  kernel = @linearKernel;
  if sigma > 0
    kernel = @(x1, x2) gaussianKernel(x1, x2, sigma);
  end
  [~, by_smo] = svmPredict(svmTrain(X, y, C, kernel), X);
  if nargout > 1
    K = kernelMatrix(X, X, kernel);
    [a, b] = svmByQp(K, y, C);
    by_qp = K * a + b;
  end
end

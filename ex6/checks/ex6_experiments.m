function r = ex6_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  X = [1, 1; 0, 1; 1, 0; 3, 3; 4, 3; 3, 5];
  [a, r.tiny_b] = svmByQp(X * X', [0; 0; 0; 1; 1; 1], 1000);
  r.tiny_w = X' * a;
  r.tiny_width = 2 / norm(r.tiny_w);
  r.hinge = max(0, 1 - [2, 0.5, -1]);

  trained = @(X, y, C, sigma) svmTrain(X, y, C, @(x1, x2) gaussianKernel(x1, x2, sigma));
  d = in.ex6data2;
  seen = mod(0:rows(d.X) - 1, 4) == 0;
  sigmas = [0.01, 0.03, 0.1, 0.3, 1];
  for k = 1:5
    wrong = svmPredict(trained(d.X(seen, :), d.y(seen), 1, sigmas(k)), d.X) ~= d.y;
    r.sigma_train(k) = 100 * mean(wrong(seen));
    r.sigma_held_out(k) = 100 * mean(wrong(~seen));
  end

  d = in.ex6data3;
  values = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30];
  for i = 1:8
    for j = 1:8
      r.errors(i, j) = sum(svmPredict(trained(d.X, d.y, values(i), values(j)), d.Xval) ~= d.yval);
    end
  end
  r.fewest = min(r.errors(:));
  r.ties = sum(r.errors(:) == r.fewest);
end

function [C, sigma] = dataset3Params(X, y, Xval, yval)
  values = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30];
  lowest_error = Inf;
  for C_try = values
    for sigma_try = values
      model = svmTrain(X, y, C_try, @(x1, x2) gaussianKernel(x1, x2, sigma_try));
      err = mean(svmPredict(model, Xval) ~= yval);
      if err < lowest_error
        lowest_error = err;
        C = C_try;
        sigma = sigma_try;
      end
    end
  end
end

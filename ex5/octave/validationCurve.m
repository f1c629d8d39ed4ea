function [lambda_vec, error_train, error_val] = validationCurve(X, y, Xval, yval)
  lambda_vec = [0; 0.001; 0.003; 0.01; 0.03; 0.1; 0.3; 1; 3; 10];
  error_train = error_val = zeros(10, 1);
  for i = 1:10
    theta = trainLinearReg(X, y, lambda_vec(i));
    error_train(i) = computeCost(X, y, theta);
    error_val(i) = computeCost(Xval, yval, theta);
  end
end

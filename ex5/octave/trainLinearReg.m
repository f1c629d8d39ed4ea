function theta = trainLinearReg(X, y, lambda)
  % The penalty is the squared error of invented examples
  % that ask for sqrt(lambda) * theta(j) = 0.
  invented = sqrt(lambda) * eye(columns(X))(2:end, :);
  theta = pinv([X; invented]) * [y; zeros(rows(invented), 1)];
end

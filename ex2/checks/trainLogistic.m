function [theta, J] = trainLogistic(X, y, lambda)
  % The course stops after 400 iterations. These settings let fminunc reach the minimum.
  options = optimset('GradObj', 'on', 'MaxIter', 1e5, 'MaxFunEvals', 1e6, 'TolFun', 0, 'TolX', 0);
  [theta, J] = fminunc(@(t) costFunctionReg(t, X, y, lambda), zeros(columns(X), 1), options);
end

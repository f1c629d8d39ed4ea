function [theta, J_history] = gradientDescentMulti(X, y, theta, alpha, num_iters)
  % The vectorised form already suits any number of features.
  [theta, J_history] = gradientDescent(X, y, theta, alpha, num_iters);
end

function [J, grad] = cofiCostFunc(params, Y, R, num_users, num_movies, num_features, lambda)
  cut = num_movies * num_features;
  X = reshape(params(1:cut), num_movies, num_features);
  Theta = reshape(params(cut + 1:end), num_users, num_features);

  E = (X * Theta' - Y) .* R;  % 0 where there is no rating
  J = sumsq(E(:)) / 2 + lambda / 2 * (sumsq(X(:)) + sumsq(Theta(:)));
  X_grad = E * Theta + lambda * X;
  Theta_grad = E' * X + lambda * Theta;
  grad = [X_grad(:); Theta_grad(:)];
end

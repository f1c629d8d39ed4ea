function [J, grad] = nnCostFunction(nn_params, input_layer_size, ...
    hidden_layer_size, num_labels, X, y, lambda)
  cut = hidden_layer_size * (input_layer_size + 1);
  Theta1 = reshape(nn_params(1:cut), hidden_layer_size, input_layer_size + 1);
  Theta2 = reshape(nn_params(cut + 1:end), num_labels, hidden_layer_size + 1);
  m = length(y);
  Y = y == 1:num_labels;

  % Forward, with an example in each row
  a1 = [ones(m, 1), X];
  z2 = a1 * Theta1';
  a2 = [ones(m, 1), sigmoid(z2)];
  z3 = a2 * Theta2';
  h = sigmoid(z3);

  % log(h) and log(1 - h), from z: h itself
  % rounds to exactly 1 when z is large.
  log_h = min(z3, 0) - log1p(exp(-abs(z3)));
  log_not_h = log_h - z3;
  J = -sum((Y .* log_h + (1 - Y) .* log_not_h)(:)) / m;

  % Backward; no error goes to a bias unit
  delta3 = h - Y;
  delta2 = delta3 * Theta2(:, 2:end) .* sigmoidGradient(z2);
  Theta1_grad = delta2' * a1 / m;
  Theta2_grad = delta3' * a2 / m;

  % The penalty leaves out the first columns
  J += lambda / (2 * m) * sumsq(Theta1(:, 2:end)(:));
  J += lambda / (2 * m) * sumsq(Theta2(:, 2:end)(:));
  Theta1_grad(:, 2:end) += lambda / m * Theta1(:, 2:end);
  Theta2_grad(:, 2:end) += lambda / m * Theta2(:, 2:end);
  grad = [Theta1_grad(:); Theta2_grad(:)];
end

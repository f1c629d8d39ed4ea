function [J, grad] = deepCostFunction(nn_params, input_layer_size, ...
    hidden_layer_size, num_labels, X, y, lambda)
  % nnCostFunction's steps, for any number of hidden layers.
  sizes = [input_layer_size; hidden_layer_size(:); num_labels];
  Theta = reshapeWeights(nn_params, sizes);
  m = length(y);
  L = numel(Theta);
  Y = y == 1:num_labels;

  a = z = {X};  % forward, keeping every layer
  for l = 1:L
    a{l} = [ones(m, 1), a{l}];
    z{l + 1} = a{l} * Theta{l}';
    a{l + 1} = sigmoid(z{l + 1});
  end
  log_h = min(z{L + 1}, 0) - log1p(exp(-abs(z{L + 1})));
  J = -sum((Y .* log_h + (1 - Y) .* (log_h - z{L + 1}))(:)) / m;

  delta = a{L + 1} - Y;  % backward
  grad = [];
  for l = L:-1:1
    weights = Theta{l}(:, 2:end);  % without the bias column
    J += lambda / (2 * m) * sumsq(weights(:));
    D = delta' * a{l} / m;
    D(:, 2:end) += lambda / m * weights;
    grad = [D(:); grad];
    if l > 1
      delta = (delta * weights) .* sigmoidGradient(z{l});
    end
  end
end

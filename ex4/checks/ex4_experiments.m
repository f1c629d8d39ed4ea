function r = ex4_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  Theta1 = [-1, 1, -1; 2, -1, 1];
  Theta2 = [1, -2, 2; -1, 4, -2];
  [r.tiny_J, r.tiny_grad] = nnCostFunction([Theta1(:); Theta2(:)], 2, 2, 2, [3, 2], 2, 0);
  z2 = Theta1 * [1; 3; 2];
  r.tiny_delta3 = sigmoid(Theta2 * [1; sigmoid(z2)]) - [0; 1];
  r.tiny_delta2 = Theta2(:, 2:end)' * r.tiny_delta3 .* sigmoidGradient(z2);
  r.measured = 3 + [0.5, 0.01] .^ 2;  % what the two-sided difference of a cube comes to

  Theta1 = 1000 + 100 * (1:10)' + (1:11);
  Theta2 = Theta1 + 1000;
  Theta3 = Theta1(1, :) + 2000;
  unrolled = [Theta1(:); Theta2(:); Theta3(:)];
  r.unrolled_length = numel(unrolled);
  r.unrolled_entries = unrolled([1, 2, 11, 111, 221]);
  r.reshaped = reshape(unrolled(111:220), 10, 11);

  X = in.digits.X;
  y = in.digits.y;
  r.symmetry_accuracy = arrayfun(@(k) scoreNetwork(in.symmetry(:, k), 25, X, y, 0), 1:2);

  % The planted bug: the gradient of the penalty reaches the biases too.
  [~, right] = checkNNGradients(3);
  [~, plain] = checkNNGradients(0);
  wrong = plain + 3 / 5 * [debugInitializeWeights(5, 3)(:); debugInitializeWeights(3, 5)(:)];
  r.bug_difference = norm(right - wrong) / norm(right + wrong);
  r.bug_entries = sum(abs(right - wrong) > 1e-6);

  [r.deep_accuracy, r.deep_J] = scoreNetwork(in.deep, [25, 25], X, y, 1);

  held = false(size(y));
  held(in.held_out + 1) = true;
  for k = 1:columns(in.by_lambda)
    r.seen_accuracy(k) = scoreNetwork(in.by_lambda(:, k), 25, X(~held, :), y(~held), 0);
    r.held_accuracy(k) = scoreNetwork(in.by_lambda(:, k), 25, X(held, :), y(held), 0);
  end
end

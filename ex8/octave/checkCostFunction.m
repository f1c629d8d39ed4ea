function [difference, analytic, J] = checkCostFunction(lambda = 0)
  % Compare cofiCostFunc's gradient with the slopes of its cost. Right is below 1e-9.
  noise = sin((1:47)' .^ 2);
  R = reshape(noise(28:end) > 0, 4, 5);
  Y = R .* reshape(ceil(5 * abs(noise(1:20))), 4, 5);
  cost = @(params) cofiCostFunc(params, Y, R, 5, 4, 3, lambda);
  [J, analytic] = cost(noise(1:27));
  numeric = computeNumericalGradient(cost, noise(1:27));
  difference = norm(numeric - analytic) / norm(numeric + analytic);
end

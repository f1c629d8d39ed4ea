function [difference, analytic, J] = checkNNGradients(lambda = 0)
  % Compare nnCostFunction's gradient with the slopes of its cost. Right is below 1e-9.
  nn_params = [debugInitializeWeights(5, 3)(:); debugInitializeWeights(3, 5)(:)];
  cost = @(p) nnCostFunction(p, 3, 5, 3, debugInitializeWeights(5, 2), 1 + mod((1:5)', 3), lambda);
  [J, analytic] = cost(nn_params);
  numeric = computeNumericalGradient(cost, nn_params);
  difference = norm(numeric - analytic) / norm(numeric + analytic);
end

function r = ex3_experiments(in)
  % The lecture experiments. The fields of r are the keys in values.py.
  y = kron((1:3)', ones(30, 1));
  centres = [-2, -1; 2, -1; 0, 2];
  X = centres(y, :) + in.scatter;
  r.regions_theta = oneVsAll(X, y, 3, 1);
  r.regions_accuracy = 100 * mean(predictOneVsAll(r.regions_theta, X) == y);

  r.quadratic = arrayfun(@(n) sum(1:n), [2, 100, 2500, 400]);
  r.neuron = sigmoid([2, -1, 1] * [1; 3; 2]);
  r.weights = numel(in.weights.Theta1) + numel(in.weights.Theta2);
  tiny = {[-1, 1, -1; 2, -1, 1], [1, -2, 2; -1, 4, -2]};
  r.tiny_h = feedForward(tiny, [3, 2]);
  r.tiny_label = predict(tiny{:}, [3, 2]);

  p = predict(in.weights.Theta1, in.weights.Theta2, in.digits.X);
  r.confusion = accumarray(mod([in.digits.y, p], 10) + 1, 1, [10, 10]);

  X = [0, 0; 0, 1; 1, 0; 1, 1];
  both = [-30, 20, 20];
  either = [-10, 20, 20];
  neither = [10, -20, -20];
  gates = {{both}, {either}, {[10, -20, 0]}, {[both; neither], either}};
  r.gates = cell2mat(cellfun(@(thetas) feedForward(thetas, X), gates, 'UniformOutput', false));
end

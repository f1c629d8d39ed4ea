function slopes = computeNumericalGradient(J, theta)
  epsilon = 1e-4;
  slopes = zeros(size(theta));
  for j = 1:numel(theta)
    nudge = zeros(size(theta));
    nudge(j) = epsilon;
    slopes(j) = (J(theta + nudge) - J(theta - nudge)) / (2 * epsilon);
  end
end

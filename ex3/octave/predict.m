function p = predict(Theta1, Theta2, X)
  a1 = [ones(rows(X), 1), X];
  a2 = [ones(rows(X), 1), sigmoid(a1 * Theta1')];
  h = sigmoid(a2 * Theta2');
  [~, p] = max(h, [], 2);
end

function p = predict(Theta1, Theta2, X)
  h = feedForward({Theta1, Theta2}, X);
  [~, p] = max(h, [], 2);
end

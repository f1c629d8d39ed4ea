function g = sigmoidGradient(z)
  a = sigmoid(z);
  g = a .* (1 - a);
end

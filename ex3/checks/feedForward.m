function a = feedForward(thetas, X)
  a = X;
  for l = 1:numel(thetas)
    a = sigmoid([ones(rows(a), 1), a] * thetas{l}');
  end
end

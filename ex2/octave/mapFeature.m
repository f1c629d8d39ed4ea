function out = mapFeature(X1, X2, degree = 6)
  out = [];
  for i = 0:degree
    for j = 0:i
      out = [out, X1 .^ (i - j) .* X2 .^ j];
    end
  end
end

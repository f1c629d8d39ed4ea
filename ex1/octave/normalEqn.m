function theta = normalEqn(X, y)
  % The same as inv(X' * X) * X' * y, but keeps more digits.
  theta = pinv(X) * y;
end

function theta = trainLinearReg(X, y, lambda)
  % Given: the theta that minimises your linearRegCostFunction.
  cost = @(theta) linearRegCostFunction(X, y, theta, lambda);
  theta = fmincg(cost, zeros(columns(X), 1), optimset('MaxIter', 200));
end

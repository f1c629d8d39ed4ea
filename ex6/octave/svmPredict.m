function [pred, scores] = svmPredict(model, X)
  if columns(X) ~= columns(model.X), X = X'; end  % a column is one example
  K = kernelMatrix(X, model.X, model.kernelFunction);
  scores = K * (model.alphas .* model.y) + model.b;
  pred = double(scores >= 0);
end

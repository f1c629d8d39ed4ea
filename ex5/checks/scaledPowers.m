function [X, Xval, Xtest] = scaledPowers(data, p)
  % Powers of all three sets, scaled by the training set's mean and deviation.
  [~, mu, sigma] = featureNormalize(polyFeatures(data.X, p));
  prepare = @(x) addBias((polyFeatures(x, p) - mu) ./ sigma);
  [X, Xval, Xtest] = deal(prepare(data.X), prepare(data.Xval), prepare(data.Xtest));
end

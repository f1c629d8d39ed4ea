function Theta = reshapeWeights(nn_params, sizes)
  for l = 1:numel(sizes) - 1
    count = sizes(l + 1) * (sizes(l) + 1);
    Theta{l} = reshape(nn_params(1:count), sizes(l + 1), sizes(l) + 1);
    nn_params = nn_params(count + 1:end);
  end
end

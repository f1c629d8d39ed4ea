function W = debugInitializeWeights(fan_out, fan_in)
  % Weights that look random but are the same in any language.
  W = reshape(sin(1:fan_out * (fan_in + 1)), fan_out, fan_in + 1) / 10;
end

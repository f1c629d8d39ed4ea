function W = randInitializeWeights(L_in, L_out)
  epsilon = 0.12;
  W = epsilon * (2 * rand(L_out, L_in + 1) - 1);
end

function x = emailFeatures(word_indices)
  x = zeros(1899, 1);
  x(word_indices) = 1;
end

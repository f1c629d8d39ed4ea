function sim = gaussianKernel(x1, x2, sigma)
  squared_distance = sumsq(x1 - x2);
  sim = exp(-squared_distance / (2 * sigma ^ 2));
end

function sim = linearKernel(x1, x2)
  sim = dot(x1, x2);
end

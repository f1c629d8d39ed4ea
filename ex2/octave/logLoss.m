function loss = logLoss(z, y)
  % -y log(h) - (1 - y) log(1 - h), rearranged so that
  % it stays finite when h rounds to 0 or 1.
  loss = max(z, 0) - y .* z + log1p(exp(-abs(z)));
end

function [Ynorm, Ymean] = normalizeRatings(Y, R)
  Ymean = filmMeans(sum(Y .* R, 2), sum(R, 2));
  Ynorm = (Y - Ymean) .* R;
end

function Ymean = filmMeans(totals, counts)
  Ymean = totals ./ max(counts, 1);
  % A film with no ratings gets the mean of all ratings.
  Ymean(counts == 0) = sum(totals) / max(sum(counts), 1);
end

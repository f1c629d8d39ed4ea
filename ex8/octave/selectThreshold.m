function [best_epsilon, best_F1] = selectThreshold(yval, pval)
  best_epsilon = 0;
  best_F1 = 0;
  for epsilon = linspace(min(pval), max(pval), 1001)
    flagged = pval < epsilon;
    tp = sum(flagged & (yval == 1));
    fp = sum(flagged & (yval == 0));
    fn = sum(~flagged & (yval == 1));
    % With no true positive, the precision may be 0/0.
    F1 = merge(tp > 0, 2 * tp / (2 * tp + fp + fn), 0);
    if F1 > best_F1
      best_F1 = F1;
      best_epsilon = epsilon;
    end
  end
end

function p = predictOneVsAll(all_theta, X)
  scores = [ones(rows(X), 1), X] * all_theta';
  [~, p] = max(scores, [], 2);
end

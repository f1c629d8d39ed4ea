function time_octave(kind)
  % Time one kind of work on the arguments in in.mat, and save the answer to out.mat.
  load in.mat;
  switch kind
    case 'linear',     count = 2; work = @() linearRegCostFunction(a, b, c, 1);
    case 'logistic',   count = 2; work = @() costFunctionReg(c, a, b, 1);
    case 'network'
      cost = merge(numel(d) == 3, @nnCostFunction, @deepCostFunction);
      count = 2; work = @() cost(c, d(1), d(2:end - 1), d(end), a, b, 1);
    case 'descent',    count = 2; work = @() gradientDescent(a, b, c, 0.01, 1500);
    case 'one_vs_all', count = 1; work = @() oneVsAll(a, b, 10, 0.1);
    case {'train', 'iterate'}
      cost = @(w) nnCostFunction(w, 400, 25, 10, a, b, 1);
      steps = 200;
      if strcmp(kind, 'train')  % only as many as reach the target
        [~, history] = fmincg(cost, c, optimset('MaxIter', steps));
        steps = find(history < 0.33, 1);
      end
      count = 1; work = @() fmincg(cost, c, optimset('MaxIter', steps));
    case 'predict',    count = 1; work = @() double(a * b >= 0);
    case 'normalize',  count = 3; work = @() featureNormalize(a);
    case 'classify',   count = 1; work = @() predict(b, c, a);
    case 'powers',     count = 1; work = @() polyFeatures(a, 8);
    case 'mapping',    count = 1; work = @() mapFeature(a, b);
    case 'learning',   count = 2; work = @() learningCurve(a, b, c, d, 0);
    case 'validation', count = 3; work = @() validationCurve(a, b, c, d);
  end
  answer = cell(1, count);
  tic;
  [answer{:}] = work();
  seconds = toc;
  if seconds < 1  % the first call was only a warm-up
    calls = 0;
    tic;
    do
      [answer{:}] = work();
      calls++;
    until toc > 0.15
    seconds = toc / calls;
  end
  save -v6 out.mat answer seconds;
end

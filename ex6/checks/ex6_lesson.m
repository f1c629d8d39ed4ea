function r = ex6_lesson(in)
  % The assignment. "in" holds the data sets; the fields of r are the keys in values.py.
  accuracy = @(model, X, y) 100 * mean(svmPredict(model, X) == y);

  % Octave's own qp solves the small set, so these values owe nothing to SMO.
  d = in.ex6data1;
  values = [0.1, 1, 10, 100];
  for k = 1:4
    [a, b(k)] = svmByQp(d.X * d.X', d.y, values(k));
    w(:, k) = d.X' * a;
  end
  r.c_wrong = sum((d.X * w + b >= 0) ~= d.y);
  r.c_widths = 2 ./ sqrt(sumsq(w));
  [r.line_w, r.line_b, r.line_wrong] = deal(w(:, 2), b(2), r.c_wrong(2));

  r.sim = gaussianKernel([1; 2; 1], [0; 4; -1], 2);
  r.bells = arrayfun(@(sigma) gaussianKernel([0; 0], [1; 0], sigma), [0.5, 1, 2]);

  d = in.ex6data2;
  model = svmTrain(d.X, d.y, 1, @(x1, x2) gaussianKernel(x1, x2, 0.1));
  r.curve_b = model.b;
  r.curve_support = rows(model.X);
  r.curve_accuracy = accuracy(model, d.X, d.y);

  d = in.ex6data3;
  [C, sigma] = dataset3Params(d.X, d.y, d.Xval, d.yval);
  r.pair = [C, sigma];
  model = svmTrain(d.X, d.y, C, @(x1, x2) gaussianKernel(x1, x2, sigma));
  r.pair_error = 100 - accuracy(model, d.Xval, d.yval);

  vocabList = in.vocab.vocab_list;
  r.indices = processEmail(in.emailSample1.email_contents, vocabList);
  r.index_count = numel(r.indices);
  r.first_indices = r.indices(1:min(5, end));
  x = emailFeatures(r.indices);
  [r.feature_count, r.ones, r.places] = deal(numel(x), sum(x), find(x));

  d = in.spamTrain;
  model = svmTrain(d.X, d.y, 0.1, @linearKernel);
  r.spam_accuracy = accuracy(model, d.X, d.y);
  r.test_accuracy = accuracy(model, in.spamTest.Xtest, in.spamTest.ytest);
  r.top_weights = sort(model.w, 'descend')(1:min(15, end));

  emails = {in.spamSample1.email_contents, in.spamSample2.email_contents, ...
            in.emailSample1.email_contents};
  features = @(email, words) emailFeatures(processEmail(email, words))(1:numel(words));
  r.scores = cellfun(@(email) model.w' * features(email, vocabList) + model.b, emails);

  [stems, ~, which] = unique([cellfun(@emailStems, emails, 'UniformOutput', false){:}]);
  [~, order] = sort(accumarray(which(:), 1), 'descend');
  own = sort(stems(order(1:min(8, end))))';
  r.own_ones = cellfun(@(email) sum(features(email, own)), emails([3, 1, 2]));
end

function vocabList = getVocabList()
  % The stems in vocab.txt, as a cell array. Each line there has a number, and then a stem.
  vocabList = regexp(fileread('vocab.txt'), '[a-z]\w*', 'match')';
end

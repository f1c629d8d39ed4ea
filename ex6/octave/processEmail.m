function word_indices = processEmail(email_contents, vocabList)
  word_indices = [];
  stems = emailStems(email_contents);
  for k = 1:numel(stems)
    word_indices = [word_indices; find(strcmp(stems{k}, vocabList(:)))];
  end
end

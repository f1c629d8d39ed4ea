function stems = emailStems(email_contents)
  content = strrep(email_contents, char([194, 160]), ' ');  % a no-break space
  content(content > 127) = '~';  % it is dropped below, and regexprep would refuse some bytes
  content = lower(content);
  content = regexprep(content, '<[^<>]+>', ' ');  % HTML tags
  content = regexprep(content, '[0-9]+', 'number');
  content = regexprep(content, 'https?://\S*', 'httpaddr');
  content = regexprep(content, '\S+@\S+', 'emailaddr');
  content = regexprep(content, '\$+', 'dollar');
  pieces = regexp(content, '[ \n\r@$/#.\-:&*+=\[\]?!(){},''">_<;%]', 'split');
  words = regexprep(pieces, '[^a-z0-9]', '');
  stems = cellfun(@porterStemmer, words(~cellfun(@isempty, words)), 'UniformOutput', false);
end

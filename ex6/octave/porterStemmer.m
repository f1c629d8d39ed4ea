function word = porterStemmer(word)
  % Martin Porter's rules for taking the ending off an English word. Octave has no library for it.
  if numel(word) <= 2, return; end

  % Plurals, -ed and -ing
  word = regexprep(word, '(?<=ss)es$|(?<=i)es$|(?<!s)s$', '', 'once');
  stem = regexprep(word, '(ed|ing)$', '');
  if ends(word, 'eed')
    word = replaced(word, {'eed', 'ee'});
  elseif numel(stem) < numel(word) && any(letters(stem) == 'v')
    word = stem;
    if ~isempty(regexp(word, '(at|bl|iz)$', 'once'))
      word(end + 1) = 'e';
    elseif ~isempty(regexp(word, '([^lsz])\1$', 'once')) && ends(letters(word), 'c')
      word(end) = [];
    elseif measure(word) == 1 && isShort(word)
      word(end + 1) = 'e';
    end
  end
  if ends(word, 'y') && any(letters(word(1:end - 1)) == 'v')
    word(end) = 'i';
  end

  % Double endings become single ones, and then those go too.
  word = replaced(word, {'ational', 'ate', 'tional', 'tion', 'enci', 'ence', 'anci', 'ance', ...
    'izer', 'ize', 'bli', 'ble', 'alli', 'al', 'entli', 'ent', 'eli', 'e', 'ousli', 'ous', ...
    'ization', 'ize', 'ation', 'ate', 'ator', 'ate', 'alism', 'al', 'iveness', 'ive', ...
    'fulness', 'ful', 'ousness', 'ous', 'aliti', 'al', 'iviti', 'ive', 'biliti', 'ble', ...
    'logi', 'log'});
  word = replaced(word, {'icate', 'ic', 'ative', '', 'alize', 'al', 'iciti', 'ic', ...
    'ical', 'ic', 'ful', '', 'ness', ''});
  stem = regexprep(word, ['(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|(?<=[st])ion|ou|', ...
    'ism|ate|iti|ous|ive|ize)$'], '', 'once');
  if measure(stem) > 1
    word = stem;
  end

  stem = word(1:end - 1);
  if ends(word, 'e') && (measure(stem) > 1 || (measure(stem) == 1 && ~isShort(stem)))
    word = stem;
  end
  if ends(word, 'll') && measure(word) > 1
    word(end) = [];
  end
end

function word = replaced(word, rules)
  % The first ending that the word has gives way to the one after it, if enough of a stem is left.
  for k = 1:2:numel(rules)
    if ends(word, rules{k})
      stem = word(1:end - numel(rules{k}));
      if measure(stem) > 0
        word = [stem, rules{k + 1}];
      end
      return;
    end
  end
end

function kinds = letters(word)
  % v for a vowel and c for a consonant. A y after a consonant is a vowel.
  kinds = repmat('c', size(word));
  for k = 1:numel(word)
    if any(word(k) == 'aeiou') || (word(k) == 'y' && k > 1 && kinds(k - 1) == 'c')
      kinds(k) = 'v';
    end
  end
end

function m = measure(word)
  % Roughly its syllables: how often a consonant follows a vowel.
  m = numel(strfind(letters(word), 'vc'));
end

function yes = isShort(word)
  yes = ends(letters(word), 'cvc') && ~any(word(end) == 'wxy');
end

function yes = ends(word, ending)
  yes = numel(word) >= numel(ending) && strcmp(word(end - numel(ending) + 1:end), ending);
end

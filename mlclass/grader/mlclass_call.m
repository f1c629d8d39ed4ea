function mlclass_call(file, name, count, inputs)
  % Call a learner's function, and write what came of it to a file for octave_runner.py:
  % "ok" or "nothing" and a line for each output, or "error", the file, the line and the message.
  here = pwd();
  outputs = cell(1, count);
  text = '';
  for wanted = count:-1:1  % with fewer outputs, if the later ones are not written yet
    try
      [outputs{1:wanted}] = feval(name, inputs{:});
      text = ["ok\n", cellfun(@as_line, outputs, 'UniformOutput', false){:}];
      break;
    catch problem
      own = problem.stack(cellfun(@is_learners, {problem.stack.file}));
      unset = '^''\w+'' undefined|undefined in return list|too many outputs|right hand side';
      if ~isempty(own) && own(1).line > 1
        text = sprintf("error\n%s\n%d\n%s", own(1).file, own(1).line, problem.message);
      elseif isempty(regexp(problem.message, unset, 'once'))
        text = sprintf("error\n-\n0\n%s", problem.message);
      end
      if ~isempty(text), break; end
    end
  end
  if isempty(text)
    text = ["nothing\n", repmat("\n", 1, count)];
  end
  cd(here);
  handle = fopen([file, '.part'], 'w');
  fwrite(handle, text);
  fclose(handle);
  rename([file, '.part'], file);
end

function yes = is_learners(file)
  [folder, name] = fileparts(file);
  [~, folder] = fileparts(folder);
  yes = strcmp(folder, 'work') && ~any(strcmp(name, {'mlclass_call', 'fmincg'}));
end

function text = as_line(value)
  if isempty(value)
    text = "\n";
  elseif (isnumeric(value) || islogical(value)) && numel(value) <= 1e6
    value = full(double(value))(:, :);
    value(imag(value) ~= 0) = NaN;  % such as the logarithm of a negative number
    text = [sprintf('%.17g ', size(value), real(value)), "\n"];
  else
    error('Your result should be a modest array of numbers, but it is a %s %s.', ...
          mat2str(size(value)), class(value));
  end
end

function mlclass_call(file, name, count, inputs)
  % Call a learner's function, and write what came of it to a file for octave_runner.py:
  % "ok" and a line for each output, or "error", the file, the line and the message.
  here = pwd();
  outputs = cell(1, count);
  for wanted = count:-1:1  % with fewer outputs, if the later ones are not written yet
    try
      [outputs{1:wanted}] = feval(name, inputs{:});
      text = ["ok\n", cellfun(@as_line, outputs, 'UniformOutput', false){:}];
      break;
    catch problem
      own = [problem.stack(cellfun(@is_learners, {problem.stack.file}))(:); problem.stack(end)];
      text = sprintf("error\n%s\n%d\n%s", own(1).file, own(1).line, problem.message);
      if isempty(regexp(problem.message, 'undefined|too many outputs', 'once')), break; end
    end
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
  % An output that was never set may arrive as nothing at all, or, if it is called J, as sqrt(-1).
  if ~exist('value', 'var') || isempty(value) || (iscomplex(value) && isequal(value, 1i))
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

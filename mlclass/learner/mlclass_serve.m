function mlclass_serve(folder)
  % The other end of octave_child.py. Each byte on stdin says that a request is waiting in a file,
  % and a line on stderr says that its answer is. octave_values.py describes the format.
  here = pwd();
  inputs = {};
  fputs(stderr, "mlclass is ready\n");
  while ~isempty(fread(stdin, 1))
    file = fopen([folder, '/request'], 'r');
    name = read_value(file);
    counts = read_value(file);
    for k = 1:counts(2)
      [value, is_set] = read_value(file);
      if is_set  % otherwise it is the same as last time
        inputs{k} = value;
      end
    end
    fclose(file);

    printed = evalc('answer = attempt(name, inputs(1:counts(2)), counts(1));');
    if ~strcmp(pwd(), here), cd(here); end
    file = fopen([folder, '/answer'], 'w');
    fwrite(file, [1; 1; 1; ~isempty(printed); answer], 'double');
    fclose(file);
    fputs(stderr, "mlclass is ready\n");
  end
end

function answer = attempt(name, inputs, count)
  % 0 and the results; or 1, the error's message, and the file and line of each nested call.
  for wanted = count:-1:min(count, 1)  % with fewer results, if the later ones are not set
    try
      outputs = cell(1, count);
      [outputs{1:wanted}] = feval(name, inputs{:});
      answer = [1; 1; 1; 0];
      for k = 1:count
        answer = [answer; packed(outputs{k})];
      end
      return;
    catch problem
      answer = [packed(1); packed(problem.message)];
      for frame = problem.stack(:)'
        answer = [answer; packed(['.', frame.file]); packed(frame.line)];
      end
      if isempty(strfind(problem.message, 'undefined')), return; end
    end
  end
end

function stream = packed(value)
  % A result that was never set may arrive as nothing at all, or, if it is called J, as sqrt(-1).
  if ~exist('value', 'var') || isempty(value) || (iscomplex(value) && isequal(value, 1i))
    stream = [0; 0; 0];
  elseif isnumeric(value) || islogical(value)
    value = full(double(value))(:, :);
    if iscomplex(value)
      value(imag(value) ~= 0) = NaN;  % such as the logarithm of a negative number
    end
    stream = [1; size(value)'; real(value(:))];
  elseif ischar(value)
    stream = [2; 1; numel(value); double(value(:))];
  elseif isstruct(value) && isscalar(value)
    stream = [3; numfields(value); 0];
    for [field, name] = value
      stream = [stream; packed(name); packed(field)];
    end
  else
    stream = packed(['is a ', class(value)]);
  end
end

function [value, is_set] = read_value(file)
  head = fread(file, 3, 'double');
  is_set = head(1) > 0;
  value = fread(file, head(2:3)', 'double');
  if head(1) == 2
    value = char(value);
  elseif head(1) == 3
    value = struct();
    for k = 1:head(2)
      name = read_value(file);
      value.(name) = read_value(file);
    end
  elseif head(1) == 4
    value = cell(head(2), 1);
    for k = 1:head(2)
      value{k} = read_value(file);
    end
  end
end

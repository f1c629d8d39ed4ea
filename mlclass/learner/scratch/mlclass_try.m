function [message, trace, varargout] = mlclass_try(name, code, unset, settings, values, varargin)
  % Call a rewritten function with one change. octave_copy.py makes the arguments.
  global mlclass_edited mlclass_code mlclass_swapped mlclass_values
  global mlclass_recorded mlclass_left mlclass_events
  [mlclass_edited, mlclass_swapped, times, most_steps, most_entries] = num2cell(settings(1:5)){:};
  mlclass_code = code;

  % With fewer results, if the later ones are not set
  count = nargout - 2;
  for wanted = count:-1:min(count, 1)
    mlclass_values = mat2cell(values, ones(1, times) * rows(values) / times);
    mlclass_recorded = settings(6:end);
    mlclass_left = most_steps;
    mlclass_events = cell(2, 0);
    varargout = cell(1, count);
    message = '';
    try
      [varargout{1:wanted}] = feval(name, varargin{:});
      break;
    catch problem
      message = problem.message;
      plain = message(message < 128);  % regexp refuses bytes that are not UTF-8
      if isempty(regexp(plain, unset, 'once')), break; end
    end
  end
  varargout(end + 1:count) = {[]};
  trace = [most_steps - mlclass_left; packed(mlclass_events, most_entries)];
  mlclass_left = mlclass_edited = [];
end

function stream = packed(events, most_entries)
  % How many there are; each one's step, rows and columns; and then all their entries.
  values = events(2, :);
  is_kept = cellfun('isnumeric', values) | cellfun('islogical', values);
  is_kept &= cellfun('ndims', values) == 2 & cellfun('numel', values) <= most_entries;
  heads = [events{1, :}; cellfun('size', values, 1); cellfun('size', values, 2)];
  heads(2:3, ~is_kept) = -1;
  entries = cellfun(@vec, cellfun(@double, values(is_kept), 'UniformOutput', false), ...
                    'UniformOutput', false);
  entries = full(vertcat(entries{:}));
  entries(imag(entries) ~= 0) = NaN;
  stream = [numel(values); heads(:); real(entries)];
end

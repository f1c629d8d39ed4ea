function value = mlclass_saw(step, value)
  % Record one step's value, after replacing it if that is the change. See octave_steps.py.
  global mlclass_left mlclass_swapped mlclass_values mlclass_recorded mlclass_events
  if isempty(mlclass_left), return; end  % the call did not come through mlclass_try
  mlclass_left -= 1;
  if mlclass_left < 0
    error('too many steps');
  end
  if step == mlclass_swapped && ~isempty(mlclass_values)
    if islogical(value) && all(mlclass_values{1}(:) == 0 | mlclass_values{1}(:) == 1)
      value = logical(mlclass_values{1});
    else
      value = mlclass_values{1};
    end
    mlclass_values(1) = [];
  end
  left = mlclass_recorded(step + 1);
  if left > 0
    mlclass_recorded(step + 1) = left - 1;
    mlclass_events(:, end + 1) = {step; merge(left > 1, value, 'too many')};
  end
end

function [x, history, iterations] = fmincg(f, x, options = struct())
  % Minimise f, which returns a cost and its gradient, for at most options.MaxIter iterations.
  % This is called like the course's optimiser of the same name, but its method is L-BFGS.
  history = zeros(0, 1);
  S = Y = zeros(numel(x), 0);  % recent steps, and how each changed the gradient
  [J, grad] = f(x);
  grad = grad(:);
  for iterations = 1:optimget(options, 'MaxIter', 100)
    direction = -curved(grad, S, Y);
    for t = 0.5 .^ (0:60)  % shorten the step until J falls enough
      [new_J, new_grad] = f(x + t * direction);
      if new_J <= J + 1e-4 * t * (grad' * direction), break; end
    end
    if ~(new_J < J), break; end
    change = new_grad(:) - grad;
    if change' * direction > 0
      S = [t * direction, S(:, 1:min(end, 19))];
      Y = [change, Y(:, 1:min(end, 19))];
    end
    x += t * direction;
    J = history(end + 1, 1) = new_J;
    grad = new_grad(:);
  end
end

function v = curved(v, S, Y)
  % v times the inverse Hessian that the recent steps suggest.
  if isempty(S)
    v /= max(1, norm(v));
    return;
  end
  SY = S' * Y;
  scale = 1 ./ sqrt(diag(SY));  % keeps the triangular system well conditioned
  lower = scale .* tril(SY) .* scale';
  a = scale .* (lower \ (scale .* (S' * v)));
  v = (v - Y * a) * SY(1, 1) / sumsq(Y(:, 1));
  v += S * (scale .* (lower' \ (scale .* (diag(SY) .* a - Y' * v))));
end

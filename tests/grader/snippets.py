"""Small right functions, for tests that are about where and how they are written."""

NUMPY = "import numpy as np\n"
COST = "def computeCost(X, y, theta):\n    return np.sum((X @ theta - y) ** 2) / (2 * len(y))\n"
BAD_COST = COST.replace("(2 * len(y))", "len(y)")
WARM_UP = "def warmUpExercise():\n    return np.eye(5)\n"
SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))\n"
PREDICT = "def predict(theta, X):\n    return X @ theta >= 0\n"
LOGISTIC_COST = """def costFunction(theta, X, y):
    h = sigmoid(X @ theta)
    return -np.mean(np.log(np.where(y, h, 1 - h)))
"""
LOGISTIC_GRADIENT = """def gradient(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)
"""
PENALISED = """def costFunctionReg(theta, X, y, lam):
    h, w, m = sigmoid(X @ theta), np.append(0, theta[1:]), len(y)
    J = -np.mean(np.log(np.where(y, h, 1 - h))) + lam / (2 * m) * w @ w
    return J, (X.T @ (h - y) + lam * w) / m
"""
POWERS = "def polyFeatures(X, p):\n    return np.vander(X, p + 1, increasing=True)[:, 1:]\n"
DESCENT = """def gradientDescent(X, y, theta, alpha, num_iters):
    history = []
    for _ in range(num_iters):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        history.append(np.mean((X @ theta - y) ** 2) / 2)
    return theta, history
"""
OCTAVE_COST = "function J = computeCost(X, y, theta)\nJ = mean((X * theta - y) .^ 2) / 2;\nend\n"

"""What a beginner should look for after a crash, by the words of its message."""

import re

# These would mislead if the shapes went wrong in an earlier line.
ABOUT_SHAPES = {
    # Octave
    r"operator \*: nonconformant": (
        "The inner sizes of this product differ. Did you mean .*, or is a transpose missing?{bias}"
    ),
    r"xpower|square matri|must be a square": "^ is a matrix power. Did you mean .^ ?",
    r"operator /: nonconformant": "/ divides whole matrices. Did you mean ./ ?",
    r"op1 is 1x\d+, op2 is 1x\d+\)\n.*[}] *==": "== compares letters. For words, use strcmp.",
    r"nonconformant": "The two sides differ in size. Is a transpose to blame?{bias}",
    r"dimensions mismatch": "[A, B] puts matrices side by side, and [A; B] one above the other.",
    # Python
    r"could not be broadcast": (
        "The shapes do not fit. * works element by element and @ is the matrix product.{bias}"
    ),
    r"concatenation axis|all the input arrays must have same": (
        "np.column_stack puts arrays side by side. np.concatenate does so only with axis=1, and "
        "only for 2-D ones."
    ),
    r"matmul: |not aligned": (
        "The inner sizes of this product differ. Is a transpose missing?{bias}"
    ),
}
BIAS = " Also check the column of ones."
ADVICE = {
    # Octave
    r"\((_,)?0(,_)?\): (out of bound|subscripts)": "Octave counts from 1.",
    r"not implemented for .*'cell'": (
        "Take an entry out of a cell array with curly brackets, and compare text with strcmp."
    ),
    r"parse error": (
        "Look for a missing bracket or `end`, there or just before, or a function defined twice."
    ),
    # Python, and what older versions allowed
    r"call to 'print'|name '(xrange|raw_input|unicode)' is not": (
        "This is Python 2. In Python 3, print needs brackets, and xrange is called range."
    ),
    r"SyntaxError.*\n.*\blambda\s*[-+*/=,)]": "lambda is a reserved word in Python. Call λ lam.",
    r"must only have one dimension": (
        "Older SciPy took a column as the starting point. Now it must be 1-D, so add .ravel()."
    ),
    r"'numpy' has no attribute '(int|float|asscalar)'|np\.\w+` was removed": (
        "Older NumPy had that name. Now write int, float, .item() or np.asmatrix."
    ),
    r"0-dimensional arrays can be converted": (
        "This needs one number. Older NumPy also took an array with one entry; add .item()."
    ),
    r"FileNotFoundError|OSError": (
        "Your function uses a variable from outside, which comes from a data file. Work it out "
        "from the arguments instead, so that it suits any data."
    ),
    r"index (\d+) is out of bounds for axis \d with size \1\b": (
        "Python counts places from 0, so the last is one less than the size."
    ),
    r"not in list": "Only an entry of a list has an index. Ask first, with `in`.",
    r"missing \d required": (
        "That function is called with too few arguments. If you pass it on to be called, fill in "
        "the rest with a lambda."
    ),
    r"bitwise_xor|for \^:": "In Python a power is **, not ^.",
    r"numpy boolean (negative|subtract)": (
        "A comparison such as `y == k` gives True and False. Make numbers of them before you pass "
        "them on, with `(y == k).astype(float)`."
    ),
    r"truth value of an array": (
        "`if`, `and` and `or` take one yes or no, but this is a whole array of them. A comparison "
        "works on every entry by itself. To join two, use brackets and &: `(a == 1) & (b == 0)`."
    ),
    r"element with a sequence|\(cost, gradient\) pair": (
        "A cost function returns a (cost, gradient) pair. If that is what you store here, take its "
        "first part. If it is an array with one entry, add .item()."
    ),
    r"name '(exp|log|eye|zeros|ones|mean|std|sqrt|dot)' is not": "Put np. in front of that name.",
    r"name 'pinv' is not": "It is called np.linalg.pinv.",
    r"'NoneType' object has no attribute 'append'": (
        "append changes its list, and returns nothing. Call it without assigning the result."
    ),
    r"UnboundLocalError": (
        "No line has set that name by then. If it is set under an `if`, was that ever true?"
    ),
    r"NameError": "Check its spelling, and that it is set before this line.",
    r"ModuleNotFoundError": "Install that package beside mlclass, or do without it.",
    r"'ellipsis'": "A ... from the starter is still in use there.",
}


def advice_for(error: str, fault_is_elsewhere: bool, has_bias: bool) -> str:
    _, because, cause = error.rpartition("That is because of")
    error = cause if because else error
    advice = ADVICE if fault_is_elsewhere else ABOUT_SHAPES | ADVICE
    found = next((text for pattern, text in advice.items() if re.search(pattern, error)), "")
    return found.format(bias=BIAS if has_bias else "")

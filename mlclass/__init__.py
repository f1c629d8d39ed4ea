"""The program: command line, terminal and page output, Octave bridge, grader and fit."""

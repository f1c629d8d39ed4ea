"""Read a learner's functions, and call them: in this process, a Python child or an Octave child."""

"""What an exercise declares its graded functions with."""

"""The pages: study notes, results, figures and source code, as HTML that works from disk."""

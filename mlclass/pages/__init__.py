"""The pages: chapters, results, figures and source code, as HTML that works from disk."""

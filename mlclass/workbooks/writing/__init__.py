"""Make a workbook from an exercise's chapter, its lesson and its tasks."""

"""What a workbook's cells call. `writing/` makes the workbook itself."""

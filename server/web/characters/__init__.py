"""The pages of a sheet: reading, printing and uploading it, its history, approval and XP."""

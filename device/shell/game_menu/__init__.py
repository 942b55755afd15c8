"""Behind a game's home button: leaving it, finishing it, and changing its players."""

"""Running a course: who may see which problem, rosters, and what is made of the marks."""

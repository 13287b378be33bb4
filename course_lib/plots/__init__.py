"""Static matplotlib figures. Those that `course_lib` exports draw on `ax` if given one."""

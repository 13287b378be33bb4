"""The `course` command. Each subcommand imports its large dependencies only when it runs."""

from course_tools.cli.application import create_application
from course_tools.cli.build import build, open_class_folder
from course_tools.cli.edit import edit
from course_tools.cli.grade import grade
from course_tools.cli.lab import PASS_UNKNOWN_OPTIONS, lab
from course_tools.cli.release import release

app = create_application()
app.command(context_settings=PASS_UNKNOWN_OPTIONS | {"obj": open_class_folder})(lab)
app.command()(grade)
app.command()(release)
app.command()(build)
app.command(context_settings=PASS_UNKNOWN_OPTIONS)(edit)

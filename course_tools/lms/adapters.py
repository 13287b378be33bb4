"""The adapters, in the order in which they are tried."""

from course_tools.lms.base import LmsAdapter
from course_tools.lms.blackboard import Blackboard
from course_tools.lms.brightspace import Brightspace
from course_tools.lms.canvas import Canvas
from course_tools.lms.moodle import Moodle
from course_tools.lms.nbgrader import Nbgrader

# Canvas is last, since its file names are the easiest to imitate.
_ADAPTERS: list[LmsAdapter] = [Moodle(), Brightspace(), Blackboard(), Nbgrader(), Canvas()]
ADAPTERS = frozendict({adapter.name: adapter for adapter in _ADAPTERS})

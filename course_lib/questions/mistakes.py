"""Mistakes that more than one question can meet. `.saying(...)` rewords one for a question."""

from course_lib.i18n import N_
from course_lib.questions.model import Mistake

# About the subject.

FP_FN_SWAPPED = Mistake(
    N_("FP and FN swapped"),
    N_(
        "The two kinds of error have changed places. The second letter is what the classifier "
        "said: a false positive was flagged, and a false negative was not."
    ),
)
RECALL_FOR_PRECISION = Mistake(
    N_("Computed recall instead of precision"),
    N_(
        "That is the recall: you divided by everything that is truly positive. Precision asks "
        "how far a flag can be trusted. Who belongs in the denominator?"
    ),
)
PRECISION_FOR_RECALL = Mistake(
    N_("Computed precision instead of recall"),
    N_(
        "That is the precision: you divided by everything that was flagged. Recall asks how "
        "many of the real positives were found. Who belongs in the denominator?"
    ),
)
PRECISION_RECALL_SWAPPED = Mistake(
    N_("Precision and recall swapped"),
    N_(
        "Precision and recall have changed places. Which one divides by what was flagged, and "
        "which by what is truly positive?"
    ),
)
ACCURACY_INSTEAD = Mistake(
    N_("Computed accuracy instead"),
    N_("That is the accuracy, which also gives credit for true negatives. Do they count here?"),
)
WRONG_DENOMINATOR = Mistake(
    N_("Wrong denominator"),
    N_('Say the share in words, starting with "of all the…". That group is the denominator.'),
)
COUNT_FOR_SHARE = Mistake(
    N_("Gave a count instead of a share"),
    N_("That is a number of items. Divide it by the size of the group that they belong to."),
)
MISSING_BRACKETS = Mistake(
    N_("Left out the brackets of the denominator"),
    N_("Python divides before it adds: a / b + c is not a / (b + c)."),
)
COMPLEMENT = Mistake(
    N_("Counted the wrong cases instead of the right ones"),
    N_("You counted the cases that went wrong. The question asks for those that went right."),
)
ARITHMETIC_MEAN = Mistake(
    N_("Used the arithmetic mean"),
    N_(
        "That is the arithmetic mean, in which a large value makes up for a small one. Which "
        "mean is pulled towards the smaller value?"
    ),
)
GEOMETRIC_MEAN = Mistake(
    N_("Used the geometric mean"),
    N_("That is the geometric mean. The harmonic mean works with reciprocals, not with a root."),
)
HALF_HARMONIC_MEAN = Mistake(
    N_("Gave half of the harmonic mean"),
    N_("That is half the harmonic mean. The mean of two equal values should be that same value."),
)
STRICT_THRESHOLD = Mistake(
    N_("Used > instead of >="),
    N_("A score exactly equal to the threshold is left out, but here it should be flagged."),
)
ASCENDING_SORT = Mistake(
    N_("Sorted from the lowest score up"),
    N_("Your ranking starts with the lowest score. The most confident item should come first."),
)
TIES_SPLIT = Mistake(
    N_("Took tied scores one at a time"),
    N_(
        "Items with equal scores are being taken one at a time. No threshold can separate them, "
        "so their order in the list must not matter."
    ),
)
TRAPEZOID_AREA = Mistake(
    N_("Joined the points with straight lines"),
    N_(
        "That is the area under straight lines between the points, which no classifier need "
        "reach. Weight each gain in recall by the precision at the point where it is gained."
    ),
)
UNDEFINED_AS_NUMBER = Mistake(
    N_("Returned a number where the result is undefined"),
    N_('There is nothing to measure here. 0/0 is undefined, neither 0 nor 1: use float("nan").'),
)
DIVISION_BY_ZERO = Mistake(
    N_("Division by zero"),
    N_(
        "A denominator is 0 for this input. Test for that before you divide, and return what "
        "the question asks for in that case."
    ),
)
NEEDLESS_DIVISION_BY_ZERO = Mistake(
    N_("Undefined where there is a result"),
    N_(
        "This input has a result, but your code divides by 0 or returns nan. Look at which of "
        "your numbers is 0 here, and at whether the result depends on dividing by it."
    ),
)

# About the form of an answer. The kinds of question recognise these by themselves.

PERCENT_FOR_FRACTION = Mistake(
    N_("Gave a percentage instead of a fraction"),
    N_("That looks like a percentage. Give a share as a number from 0 to 1."),
)
COARSE_ROUNDING = Mistake(
    N_("Rounded too far"),
    N_("You are close, but too many digits are gone. Keep three, or let Python do the division."),
)
WHOLE_NUMBER_DIVISION = Mistake(
    N_("Dropped the decimals"),
    N_("Your results are rounded down to whole numbers. Divide with /, not //, and leave out int."),
)
NOT_NAN = Mistake(
    N_("Returned None or text instead of nan"),
    N_('For an undefined result, return the number float("nan").'),
)
FIRST_ITEM_ONLY = Mistake(
    N_("Counted only the first item"),
    N_("Your result comes from the first item alone. Is return indented inside the loop?"),
)
LAST_ITEM_ONLY = Mistake(
    N_("Counted only the last item"),
    N_("Your result comes from the last item alone. Does the loop start its counts again?"),
)
ITEM_SKIPPED = Mistake(
    N_("Skipped the first or last item"),
    N_("One item at an end of the list is left out. Check where your loop starts and stops."),
)
FITTED_TO_CHECK = Mistake(
    N_("Right only on the inputs that check tries"),
    N_("The function fails on other inputs of the same kinds. It must work for any of them."),
)
WRONG_FORM = Mistake(
    N_("Wrong form of answer"),
    N_("The question asks for a different form of answer. Read its last sentences again."),
)
PRINTED_NOT_RETURNED = Mistake(
    N_("Printed instead of returned"),
    N_("print shows a value but does not hand it back to the caller. Use return."),
)
NOTHING_RETURNED = Mistake(
    N_("Nothing returned"),
    N_("The function gave back no value. Does every path through it end in return and a value?"),
)
CONSTANT = Mistake(
    N_("Returned the same result for every input"),
    N_("The function returns the same thing for every input. Work it out from the arguments."),
)
LIBRARY_CALL = Mistake(
    N_("Called the library"),
    N_(
        "This answer calls course_lib, scikit-learn or a ready-made function that the question "
        "rules out. The task is to write the calculation yourself, in plain Python or NumPy."
    ),
)
LIST_AS_ARRAY = Mistake(
    N_("Treated a list as an array"),
    N_(
        "This works on NumPy arrays, but it is given lists. On a list, y == 1 is a single False "
        "and + joins two lists. Convert each list first, as in y = np.array(y)."
    ),
)
NOT_A_FUNCTION = Mistake(
    N_("Not a function"),
    N_("This question asks for a function. Define it with def, and give check its name alone."),
)
WRONG_PARAMETERS = Mistake(
    N_("Wrong parameters"),
    N_("The function could not be called that way. Keep the parameters of the given def line."),
)
RAISED_ERROR = Mistake(
    N_("Raised an error"),
    N_("Call your function on this input in a new cell to see what its variables hold."),
)
TIMED_OUT = Mistake(
    N_("Timed out"),
    N_("The function timed out. Look for a loop whose condition never changes."),
)
ASKED_FOR_INPUT = Mistake(
    N_("Asked for input"),
    N_("Nobody is there to answer input(). Everything the function needs is in its arguments."),
)
EXITED = Mistake(
    N_("Called exit"),
    N_("exit() tries to end the whole program. To leave a function, use return."),
)

# Advice for WRONG_FORM.

WANTS_NUMBER = N_("Give one number, without quotes. A calculation such as 2 / 3 is fine.")
WANTS_POINT = N_("Write decimals with a point, as in 0.5. A comma makes two numbers.")
WANTS_TEXT = N_("Write your sentences between the triple quotes.")
WANTS_NUMBERS = N_("Give a number for every key, without quotes. A calculation is fine.")
WANTS_DICTIONARY = N_(
    "Keep the dictionary and its keys as they were given, and fill in the values."
)
WANTS_LETTER = N_("Give the letter of one option, in quotes.")
WANTS_LETTERS = N_("Give a list of the letters that apply, each in quotes.")

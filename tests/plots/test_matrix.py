from matplotlib.figure import Figure

from course_lib import ConfusionMatrix
from course_lib.plots.matrix import plot_both_layouts, plot_confusion_matrix

MATRIX = ConfusionMatrix(tp=3, fn=1, fp=2, tn=4000)


def get_counts_in_reading_order(ax):
    def get_display_position(text):
        x, y = ax.transData.transform(text.get_position())
        return -y, x

    return [
        text.get_text()
        for text in sorted(ax.texts, key=get_display_position)
        if "=" in text.get_text()
    ]


def test_the_matrix_puts_positive_first_with_actual_as_rows():
    ax = plot_confusion_matrix(MATRIX, Figure().add_subplot())
    assert get_counts_in_reading_order(ax) == ["TP = 3", "FN = 1", "FP = 2", "TN = 4,000"]
    assert (ax.get_ylabel(), ax.get_xlabel()) == ("Actual", "Predicted")
    assert ax.get_title() == "4,003 right, 3 wrong"


def test_the_second_layout_is_scikit_learns():
    course_ax, sklearn_ax = plot_both_layouts(MATRIX).axes
    assert get_counts_in_reading_order(course_ax)[0] == "TP = 3"
    assert get_counts_in_reading_order(sklearn_ax) == ["TN = 4,000", "FP = 2", "FN = 1", "TP = 3"]


def test_alt_text_rounds_sums_of_weights():
    ax = plot_confusion_matrix(ConfusionMatrix(tp=0.1 + 0.2, fn=1, fp=2, tn=3))
    assert "TP = 0.3, FN = 1" in ax.figure.alt

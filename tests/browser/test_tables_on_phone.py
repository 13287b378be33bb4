from course_lib import ConfusionMatrix
from tests.phone_driver import WIDTH, open_phone

PAGE_MARGIN = 16


def test_confusion_matrix_table_fits_a_phone():
    table = ConfusionMatrix(tp=115, fn=59, fp=40, tn=1583)._repr_html_()
    with open_phone() as tab:
        tab.set_content(f'<body style="margin:{PAGE_MARGIN}px;font:16px system-ui">{table}</body>')
        assert tab.locator("table").bounding_box()["width"] <= WIDTH - 2 * PAGE_MARGIN

"""The class report and the feedback pages in Chromium."""

from course_lib.i18n import using_language
from tests.phone_driver import assert_korean_page_fits, open_phone
from tests.reports.report_factory import create_graded, create_rejected, write_results
from tests.submission_factory import SECOND


def test_korean_pages_fit_phone_and_embed_font(output_directory):
    text = "똠" + "x" * 90
    graded = create_graded(text, 1, SECOND, language="ko", feedback=text, mistake=text, note=text)
    with using_language("ko"):
        write_results([graded, create_rejected("김민수")], output_directory)
    paths = list(output_directory.rglob("*.html"))
    assert len(paths) == 4  # The report, its lesson and two feedback pages.
    with open_phone() as tab:
        for path in paths:
            assert_korean_page_fits(tab, path)

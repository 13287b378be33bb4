"""Web pages that need no network: the static site, and what the grader's pages share with it."""

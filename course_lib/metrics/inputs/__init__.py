"""Input validation, which a reader of the formulas can skip. Ambiguous input raises ValueError.

Data flows through `columns`, then `labels` or `numbers`, then `paired`.
"""

"""The names that arguments take and results give. They are the program's."""

from typing import Literal

AtMostOne = Literal["auto", "pairwise", "sequential", "product"]
Encoding = Literal["order", "window", "span"]
Engine = Literal["sat", "native", "hybrid"]
Format = Literal[
    "letters", "signed", "digits", "packed", "comma", "tokens", "code", "parens", "sudoku", "json"
]
Language = Literal["en", "de"]
Level = Literal["gentle", "moderate", "tough", "diabolical", "extreme"]
LinkKind = Literal["direct", "cell", "place", "compartment", "line", "fish", "setti"]
Notation = Literal["rc", "a1"]
Rules = Literal["str8ts", "str8ts-x", "str8ts-b", "str8ts-bx", "sudoku"]
Symmetry = Literal["point", "mirror", "diagonal", "none"]
Technique = Literal[
    "elimination",
    "single",
    "hidden-single",
    "compartment-range",
    "stranded-digits",
    "split-compartment",
    "mind-the-gap",
    "sure-candidates",
    "box-line",
    "naked-set",
    "hidden-set",
    "compartment-combinations",
    "locked-compartments",
    "whole-line",
    "required-digit",
    "forbidden-digit",
    "fish",
    "setti",
    "y-wing",
    "xyz-wing",
    "uniqueness",
    "alternating-chain",
    "case-split",
    "trial",
    "assumption",
    "contradiction",
]
Verdict = Literal["unique", "multiple", "none", "solved", "unknown"]

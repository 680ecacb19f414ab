#!/usr/bin/env python3
"""Fits the weights of the evidence for a place to sign, and tests them on other forms.

The folder holds PDFs and a places.json, which gives each one's "repository" and the boxes of its
"signature". Each form is ranked with weights that were fitted without its repository.
"""

from __future__ import annotations

import argparse
import json
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# Where the fit starts, in log-odds. A form seldom has a trap, so most of these barely move.
GRADES = {
    7.0: "signatureField",
    3.5: "signatureLabel fieldName request agency",
    1.5: "party cross dateBeside signer onlyPlace",
    0.75: "mention closeLabel declarationAbove closingAbove signersPart",
    -0.75: "farLabel largeLabel notFirst",
    -1.5: "noLine border",
    -2.0: "candidate cramped numbered pageHead otherParty relative othersPart",
    -4.5: "heading inSentence photoFrame assignedAway",
    -8.0: "bystander officePart",
}
PRIOR = {name: grade for grade, names in GRADES.items() for name in names.split()}
# The same as in Evidence.swift.
LIKELY, SURE = 0.0, 2.5
SLACK = 8


class Form(NamedTuple):
    name: str
    repository: str
    has_place: bool
    # For each candidate: its evidence as a row, its page, and whether it is a right one.
    evidence: Array
    pages: list[int]
    is_right: NDArray[np.bool_]


def lies_in(place: dict[str, Any], wanted: dict[str, Any]) -> bool:
    left, top, right, bottom = place["box"]
    x, y = left + min(right - left, 120) / 2, (top + bottom) / 2
    left, top, right, bottom = wanted["box"]
    is_inside = left - SLACK < x < right + SLACK and top - SLACK < y < bottom + SLACK / 2
    return bool(place["page"] == wanted["page"] and is_inside)


def form_of(name: str, truth: dict[str, Any], places: list[dict[str, Any]]) -> Form:
    found = [place for place in places if place["kind"] == "signature" and not place["value"]]
    rows = [[float(feature in place["evidence"]) for feature in PRIOR] for place in found]
    return Form(
        name, truth["repository"], bool(truth["signature"]),
        np.array(rows).reshape(len(found), len(PRIOR)), [place["page"] for place in found],
        np.array([any(lies_in(p, box) for box in truth["signature"]) for p in found], dtype=bool),
    )  # fmt: skip


def fit(forms: Sequence[Form]) -> Array:
    """The likeliest weights if each form picks a candidate, or none, by its odds."""
    prior = np.array(list(PRIOR.values()))
    weights = prior.copy()
    for _ in range(300):
        slope = prior - weights
        for form in forms:
            if form.has_place and not form.is_right.any():
                continue
            odds = np.exp(form.evidence @ weights)
            slope -= odds @ form.evidence / (odds.sum() + np.exp(LIKELY))
            if form.has_place:
                right = odds * form.is_right
                slope += right @ form.evidence / right.sum()
        weights += 0.1 * slope
    return weights


def choice(form: Form, weights: Array) -> int | None:
    scores: list[float] = (form.evidence @ weights).tolist()
    likely = [index for index, score in enumerate(scores) if score >= LIKELY]
    ranked = sorted(likely, key=lambda i: (-min(scores[i], SURE), form.pages[i], -scores[i]))
    return ranked[0] if ranked else None


def verdict(form: Form, chosen: int | None) -> str:
    if chosen is None:
        return "refused" if form.has_place else "right"
    return "right" if form.is_right[chosen] else "wrong"


def report(forms: Sequence[Form], tested: Sequence[Form]) -> None:
    weights = fit(forms)
    held_out = {
        repository: fit([form for form in forms if form.repository != repository])
        for repository in {form.repository for form in tested}
    }
    choices = [(form, choice(form, held_out[form.repository])) for form in tested]
    for name, weight in zip(PRIOR, weights, strict=True):
        print(f"    case .{name}: {weight:.1f}")
    print("without its repository:", dict(Counter(verdict(*pair) for pair in choices)))
    moved = [form.name for form, chosen in choices if chosen != choice(form, weights)]
    print("another place than with the weights above:", ", ".join(moved) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    forms = []
    for name, truth in json.loads((options.folder / "places.json").read_text()).items():
        command = [options.program, "places", options.folder / name, "--json"]
        listed = subprocess.run(command, capture_output=True, check=True).stdout
        forms.append(form_of(name, truth, json.loads(listed)))
    report(forms, forms)


if __name__ == "__main__":
    main()

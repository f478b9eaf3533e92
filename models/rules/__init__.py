"""Applicability, standing and proofs as pure functions over frozen values. Time is an argument."""

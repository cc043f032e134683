"""Everything that is proved and generated. A new derivation module is listed here."""

from . import (
    acquisition,
    check_loss,
    distribution,
    divergence,
    edges,
    ensemble,
    extreme_value_noise,
    extreme_value_truncation,
    information,
    logistic_noise,
    logistic_truncation,
    moments,
    normal_noise,
    normal_truncation,
    scoring,
    theorems,
)

TOPICS = (
    normal_noise,
    logistic_noise,
    extreme_value_noise,
    normal_truncation,
    logistic_truncation,
    extreme_value_truncation,
    edges,
    distribution,
    moments,
    information,
    divergence,
    scoring,
    check_loss,
    theorems,
    acquisition,
    ensemble,
)

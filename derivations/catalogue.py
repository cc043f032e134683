"""Everything that is proved and generated. A new derivation module is listed here."""

from . import (
    acquisition,
    check_loss,
    distribution,
    divergence,
    edges,
    ensemble,
    extreme_value_noise,
    information,
    logistic_noise,
    moments,
    normal_noise,
    scoring,
    theorems,
    truncation,
)

TOPICS = (
    normal_noise,
    logistic_noise,
    extreme_value_noise,
    truncation,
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

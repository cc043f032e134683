"""The generated formulas that are under the accuracy contract, and what each one computes."""

from censym import reference
from censym.reference.quantities import IN_LOG_TIME, NOISES, Quantity

FAMILIES = (*NOISES, *IN_LOG_TIME)

#: The reference quantity of each formula that users reach.
QUANTITIES = {
    **{
        f"{family}.{kind}{suffix}": f"{family}.{kind}"
        for family in FAMILIES
        for kind in ("nll", "interval_nll")
        for suffix in ("", "_variance", "_log_spread")
    },
    **{f"scoring.crps{suffix}": "normal.crps" for suffix in ("", "_variance", "_log_spread")},
    **{
        f"distribution.{part}_mass": f"normal.masses.{part}" for part in ("left", "inside", "right")
    },
    **{f"entropy.entropy_{x}": f"normal.entropy_terms.{x}" for x in ("base", "boundary", "atoms")},
    **{
        f"fisher.fisher_{pair}": f"normal.fisher_information.{pair}"
        for pair in ("loc_loc", "loc_scale", "scale_scale")
    },
    **{
        formula: "normal." + formula.split(".")[1]
        for formula in (
            "distribution.log_prob",
            "distribution.cdf",
            "distribution.quantile",
            "moments.mean",
            "moments.variance",
            "shape.skewness",
            "shape.kurtosis",
            "entropy.entropy",
            "truncated.truncated_mean",
            "truncated.truncated_variance",
            "entropy.truncated_entropy",
            "divergence.kl",
        )
    },
}

#: The same for the truncated likelihoods, which take a row inside each situation's window.
TRUNCATED = {
    f"{family}_truncation.{kind}{suffix}": f"{family}.truncated_{quantity}"
    for family in FAMILIES
    for kind, quantity in (("inside_nll", "interval_nll"), ("delayed_nll", "nll"))
    for suffix in ("", "_variance", "_log_spread")
}


def quantity_of(formula: str) -> Quantity:
    if formula in TRUNCATED:
        return reference.TRUNCATED[TRUNCATED[formula]]
    return reference.QUANTITIES[QUANTITIES[formula]]

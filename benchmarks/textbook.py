"""The usual closed forms, as a careful user would type them for NumPy, torch or JAX.

They are the benchmarks' baselines: lean, unchecked, and inaccurate in tails and narrow windows.
The law's formulas need finite bounds.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

Array = Any

LOG_SQRT_2PI = math.log(2 * math.pi) / 2

_MODULES = {
    "numpy": ("numpy", "scipy.special"),
    "torch": ("torch", "torch.special"),
    "jax": ("jax.numpy", "jax.scipy.special"),
}


@dataclass(frozen=True)
class Likelihoods(ABC):
    """The formulas for any noise, on an array library `xp` and its module of special functions."""

    xp: ModuleType
    special: ModuleType

    @abstractmethod
    def _pdf(self, z: Array) -> Array: ...

    @abstractmethod
    def _score(self, z: Array) -> Array:
        """The slope of −log pdf."""

    @abstractmethod
    def _between(self, a: Array, b: Array) -> Array:
        """P(a < noise < b)."""

    @abstractmethod
    def _right(self, z: Array) -> Array:
        """−log P(noise > z)."""

    @abstractmethod
    def _exact(self, z: Array, right: Array) -> Array:
        """−log pdf, given `_right`."""

    @abstractmethod
    def _coded(self, z: Array, censoring: Array, log_jacobian: Array) -> Array: ...

    @abstractmethod
    def _slopes(self, z: Array, censoring: Array, value: Array) -> tuple[Array, Array]:
        """The first two derivatives in z of `_coded`, given its value."""

    def likelihood_loss(
        self,
        y_pred: tuple[Array, Array],
        target: Array,
        censoring: Array,
        lower_bound: Array = None,
        upper_bound: Array = None,
        mask: Array = None,
        weights: Array = None,
        *,
        aft: bool,
    ) -> Array:
        xp, (loc, spread) = self.xp, y_pred
        y, log_scale = (xp.log(target), spread) if aft else (target, 0.5 * spread)
        precision = xp.exp(-log_scale)
        rows = self._coded((y - loc) * precision, censoring, log_scale + y if aft else log_scale)
        if lower_bound is not None:
            lower, upper = (xp.log(x) if aft else x for x in (lower_bound, upper_bound))
            coded = xp.isnan(lower)
            a = (xp.where(coded, y, lower) - loc) * precision
            b = (xp.where(coded, y + 1, upper) - loc) * precision
            rows = xp.where(coded, rows, -xp.log(self._between(a, b)))
        if mask is None:
            return rows.mean()
        weights = weights * mask
        return (rows * weights).sum() / weights.sum()

    def delayed_entry_loss(
        self,
        y_pred: tuple[Array, Array],
        target: Array,
        censoring: Array,
        entry: Array,
        *,
        aft: bool,
    ) -> Array:
        """Of exact and right-censored rows that are in the data because they passed `entry`."""
        xp, (loc, spread) = self.xp, y_pred
        y, entry = (xp.log(x) if aft else x for x in (target, entry))
        log_scale = spread if aft else 0.5 * spread
        precision = xp.exp(-log_scale)
        z = (y - loc) * precision
        right = self._right(z)
        exact = self._exact(z, right) + (log_scale + y if aft else log_scale)
        rows = xp.where(censoring == 0, exact, right)
        return (rows - self._right((entry - loc) * precision)).mean()

    def nll(self, y: Array, loc: Array, scale: Array, censoring: Array) -> Array:
        return self._coded((y - loc) / scale, censoring, self.xp.log(scale))

    def nll_derivatives(
        self, y: Array, loc: Array, scale: Array, censoring: Array
    ) -> tuple[Array, ...]:
        xp, z, exact = self.xp, (y - loc) / scale, censoring == 0
        value = self._coded(z, censoring, xp.log(scale))
        slope, curvature = self._slopes(z, censoring, value)
        mixed, from_jacobian = slope + z * curvature, xp.asarray(exact, dtype=z.dtype)
        gradient = [-slope, from_jacobian - z * slope]
        last = z * (slope + mixed) - from_jacobian
        return value, self._vector(gradient, scale), self._matrix(curvature, mixed, last, scale)

    def interval_nll(self, lower: Array, upper: Array, loc: Array, scale: Array) -> Array:
        return -self.xp.log(self._between(*_standardised(loc, scale, lower, upper)))

    def interval_nll_derivatives(
        self, lower: Array, upper: Array, loc: Array, scale: Array
    ) -> tuple[Array, ...]:
        a, b = _standardised(loc, scale, lower, upper)
        inside = self._between(a, b)
        at_a, at_b = self._pdf(a) / inside, self._pdf(b) / inside
        fall_a, fall_b = self._score(a) * at_a, self._score(b) * at_b
        e0, e1 = at_a - at_b, a * at_a - b * at_b
        hessian = self._matrix(
            e0 * e0 - (fall_a - fall_b),
            e0 * e1 + e0 - (a * fall_a - b * fall_b),
            e1 * (e1 + 2) - (a * a * fall_a - b * b * fall_b),
            scale,
        )
        return -self.xp.log(inside), self._vector([-e0, -e1], scale), hessian

    def _vector(self, parts: list[Array], scale: Array) -> Array:
        return self.xp.stack([part / scale for part in parts], -1)

    def _matrix(self, first: Array, mixed: Array, second: Array, scale: Array) -> Array:
        return self._vector([first, mixed, mixed, second], scale * scale).reshape(-1, 2, 2)


class Logistic(Likelihoods):
    def _pdf(self, z: Array) -> Array:
        below = self.special.expit(z)
        return below * (1 - below)

    def _score(self, z: Array) -> Array:
        return self.xp.tanh(0.5 * z)

    def _between(self, a: Array, b: Array) -> Array:
        return self.special.expit(b) - self.special.expit(a)

    def _right(self, z: Array) -> Array:
        return self.xp.log1p(self.xp.exp(z))

    def _exact(self, z: Array, right: Array) -> Array:
        return 2 * right - z

    def _coded(self, z: Array, censoring: Array, log_jacobian: Array) -> Array:
        right = self._right(z)
        censored = self.xp.where(censoring > 0, right, right - z)
        return self.xp.where(censoring == 0, self._exact(z, right) + log_jacobian, censored)

    def _slopes(self, z: Array, censoring: Array, value: Array) -> tuple[Array, Array]:
        where, below = self.xp.where, self.special.expit(z)
        above = 1 - below
        slope = where(censoring == 0, below - above, where(censoring > 0, below, -above))
        density = below * above
        return slope, where(censoring == 0, 2 * density, density)


class ExtremeValue(Likelihoods):
    def _pdf(self, z: Array) -> Array:
        return self.xp.exp(z - self.xp.exp(z))

    def _score(self, z: Array) -> Array:
        return self.xp.exp(z) - 1

    def _between(self, a: Array, b: Array) -> Array:
        return self.xp.exp(-self._right(a)) - self.xp.exp(-self._right(b))

    def _right(self, z: Array) -> Array:
        return self.xp.exp(z)

    def _exact(self, z: Array, right: Array) -> Array:
        return right - z

    def _coded(self, z: Array, censoring: Array, log_jacobian: Array) -> Array:
        xp, right = self.xp, self._right(z)
        censored = xp.where(censoring > 0, right, -xp.log(-xp.expm1(-right)))
        return xp.where(censoring == 0, self._exact(z, right) + log_jacobian, censored)

    def _slopes(self, z: Array, censoring: Array, value: Array) -> tuple[Array, Array]:
        where, right = self.xp.where, self._right(z)
        ratio = right / self.xp.expm1(right)
        slope = where(censoring == 0, right - 1, where(censoring > 0, right, -ratio))
        return slope, where(censoring < 0, ratio * (ratio + right - 1), right)


class Normal(Likelihoods):
    """Also the recorded law's functions, and the losses that are no likelihoods."""

    def _pdf(self, z: Array) -> Array:
        return self.xp.exp(-0.5 * z * z - LOG_SQRT_2PI)

    def _cdf(self, z: Array) -> Array:
        return 0.5 * self.special.erfc(z * -math.sqrt(0.5))  # torch's ndtr is 0 below z = −8.3

    def _between(self, a: Array, b: Array) -> Array:
        """Φ(b) − Φ(a), from the tail that the window is nearer to."""
        side = self.xp.sign(a + b + (a == -b)) * math.sqrt(0.5)
        return 0.5 * abs(self.special.erfc(side * a) - self.special.erfc(side * b))

    def _score(self, z: Array) -> Array:
        return z

    def _right(self, z: Array) -> Array:
        return -self.special.log_ndtr(-z)

    def _exact(self, z: Array, right: Array) -> Array:
        return 0.5 * z * z + LOG_SQRT_2PI

    def _coded(self, z: Array, censoring: Array, log_jacobian: Array) -> Array:
        exact = 0.5 * z * z + log_jacobian + LOG_SQRT_2PI
        censored = -self.special.log_ndtr(self.xp.where(censoring > 0, -z, z))
        return self.xp.where(censoring == 0, exact, censored)

    def _slopes(self, z: Array, censoring: Array, value: Array) -> tuple[Array, Array]:
        xp, exact = self.xp, censoring == 0
        hazard = xp.exp(value - 0.5 * z * z - LOG_SQRT_2PI)
        slope = xp.where(exact, z, xp.where(censoring > 0, hazard, -hazard))
        return slope, xp.where(exact, 1, slope * (slope - z))

    def quantile_loss(
        self,
        y_pred: Array,
        target: Array,
        censoring: Array,
        upper_limit: Array = None,
        *,
        quantile: float,
        leak: float,
    ) -> Array:
        """The adapted check loss, for right censoring alone."""
        xp, error = self.xp, target - y_pred
        if upper_limit is None:  # the area under the limit's Kaplan–Meier distribution function
            order = xp.argsort(target)
            times, at_limit = target[order], censoring[order] * xp.ones_like(target)
            at_risk = len(target) + 1 - xp.cumsum(xp.ones_like(censoring), 0)
            survival = xp.cumprod(1 - at_limit / at_risk, 0)
            steps = xp.diff(survival, prepend=xp.ones_like(survival[:1]))
            last = xp.searchsorted(times, y_pred) - 1
            area = y_pred * (1 - survival[last]) + xp.cumsum(steps * times, 0)[last]
            excess = xp.where(last < 0, 0, area)
        else:
            excess = (y_pred - upper_limit).clip(0)
        check = xp.maximum(quantile * error, (quantile - 1) * error)
        return (check - (1 - leak) * (1 - quantile) * excess).mean()

    def crps_loss(
        self, y_pred: tuple[Array, Array], target: Array, lower_limit: Array, upper_limit: Array
    ) -> Array:
        loc, log_var = y_pred
        return self.crps(target, loc, self.xp.exp(0.5 * log_var), lower_limit, upper_limit).mean()

    def _edges(self, a: Array, b: Array, count: int) -> list[Array]:
        """aᵏ φ(a) − bᵏ φ(b) for k below `count`."""
        terms = [(self._pdf(a), self._pdf(b))]
        while len(terms) < count:
            terms.append((a * terms[-1][0], b * terms[-1][1]))
        return [at_a - at_b for at_a, at_b in terms]

    def _masses(self, a: Array, b: Array) -> tuple[Array, Array, Array]:
        left, right = self._cdf(a), self._cdf(-b)
        return left, 1 - left - right, right

    def _moments(self, a: Array, b: Array, order: int) -> list[Array]:
        """The raw moments of the standardised record, from the first to `order`."""
        left, inside, right = self._masses(a, b)
        interior, moments = [0, inside], []
        for k, edge in enumerate(self._edges(a, b, order)):
            left, right = a * left, b * right
            interior.append(edge + k * interior[-2] if k else edge)
            moments.append(left + interior[-1] + right)
        return moments

    def log_prob(self, y: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        xp, z = self.xp, (y - loc) / scale
        atom = self.special.log_ndtr(xp.where(y == lower, z, -z))
        density = -0.5 * z * z - xp.log(scale) - LOG_SQRT_2PI
        return xp.where((y == lower) | (y == upper), atom, density)

    def cdf(self, y: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        below = self._cdf((y - loc) / scale)
        return self.xp.where(y < lower, 0, self.xp.where(y < upper, below, 1))

    def quantile(self, q: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        return (loc + scale * self.special.ndtri(q)).clip(lower, upper)

    def masses(self, loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, ...]:
        return self._masses(*_standardised(loc, scale, lower, upper))

    def mean(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        return loc + scale * self._moments(*_standardised(loc, scale, lower, upper), 1)[0]

    def variance(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        m1, m2 = self._moments(*_standardised(loc, scale, lower, upper), 2)
        return scale * scale * (m2 - m1 * m1)

    def skewness(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        m1, m2, m3 = self._moments(*_standardised(loc, scale, lower, upper), 3)
        variance = m2 - m1 * m1
        return (m3 - m1 * (m2 + 2 * variance)) / (variance * self.xp.sqrt(variance))

    def kurtosis(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        m1, m2, m3, m4 = self._moments(*_standardised(loc, scale, lower, upper), 4)
        variance = m2 - m1 * m1
        return (m4 - m1 * (4 * m3 - 3 * m1 * (m2 + variance))) / (variance * variance) - 3

    def entropy_terms(
        self, loc: Array, scale: Array, lower: Array, upper: Array
    ) -> tuple[Array, ...]:
        a, b = _standardised(loc, scale, lower, upper)
        left, inside, right = self._masses(a, b)
        return (
            inside * (self.xp.log(scale) + (LOG_SQRT_2PI + 0.5)),
            0.5 * (a * self._pdf(a) - b * self._pdf(b)),
            self.special.entr(left) + self.special.entr(right),
        )

    def entropy(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        base, boundary, atoms = self.entropy_terms(loc, scale, lower, upper)
        return base + boundary + atoms

    def fisher_information(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        a, b = _standardised(loc, scale, lower, upper)
        left, inside, right = self._masses(a, b)
        at_a, at_b = self._pdf(a), self._pdf(b)
        from_a, from_b = at_a * (at_a / left + a), at_b * (at_b / right - b)
        mixed_a, mixed_b = at_a + a * from_a, b * from_b - at_b
        last = 2 * inside + a * mixed_a + b * mixed_b
        return self._matrix(inside + from_a + from_b, mixed_a + mixed_b, last, scale)

    def truncated_mean(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        a, b = _standardised(loc, scale, lower, upper)
        return loc + scale * (self._pdf(a) - self._pdf(b)) / self._between(a, b)

    def truncated_variance(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        a, b = _standardised(loc, scale, lower, upper)
        inside = self._between(a, b)
        mean, excess = (edge / inside for edge in self._edges(a, b, 2))
        return scale * scale * (1 + excess - mean * mean)

    def truncated_entropy(self, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        a, b = _standardised(loc, scale, lower, upper)
        inside, edge = self._between(a, b), a * self._pdf(a) - b * self._pdf(b)
        return self.xp.log(scale * inside) + (LOG_SQRT_2PI + 0.5) + 0.5 * edge / inside

    def kl(
        self, loc_p: Array, scale_p: Array, loc_q: Array, scale_q: Array, lower: Array, upper: Array
    ) -> Array:
        log = self.xp.log
        a, b = _standardised(loc_p, scale_p, lower, upper)
        c, d = _standardised(loc_q, scale_q, lower, upper)
        left, inside, right = self._masses(a, b)
        first, edge = self._edges(a, b, 2)
        ratio, shift = scale_p / scale_q, (loc_p - loc_q) / scale_q
        interior = (
            inside * (0.5 * shift * shift - log(ratio))
            + ratio * shift * first
            + 0.5 * (ratio * ratio - 1) * (inside + edge)
        )
        return interior + left * log(left / self._cdf(c)) + right * log(right / self._cdf(-d))

    def crps(self, y: Array, loc: Array, scale: Array, lower: Array, upper: Array) -> Array:
        a, b = _standardised(loc, scale, lower, upper)
        observed = (y - loc) / scale
        z, (left, right) = observed.clip(a, b), (self._cdf(a), self._cdf(-b))
        normal = z * self.special.erf(z * math.sqrt(0.5)) + 2 * self._pdf(z)
        tails = left * (a * left + 2 * self._pdf(a)) + right * (2 * self._pdf(b) - b * right)
        spread = (self.special.erf(b) - self.special.erf(a)) / (2 * math.sqrt(math.pi))
        return scale * (abs(observed - z) + normal - tails - spread)


NOISES: dict[str, Any] = {"normal": Normal, "logistic": Logistic, "extreme_value": ExtremeValue}


def textbook(noise: str, library: str) -> Any:
    """The formulas for a module of censym, in "numpy", "torch" or "jax"."""
    return NOISES[noise](*map(import_module, _MODULES[library]))


def _standardised(loc: Array, scale: Array, lower: Array, upper: Array) -> tuple[Array, Array]:
    return (lower - loc) / scale, (upper - loc) / scale

# Generated from the special functions by `python -m derivations`. Do not edit.
"""The special functions that the kernels share."""

import triton
import triton.language as tl

from .support import (
    divide,
    exponent,
    full_like,
    is_single,
    polynomial,
    power_of_two,
    rint,
    saturate,
    significand,
    sqrt,
)

ATANH_FLOAT32 = tl.constexpr((0.6666668653488159, 0.3998875021934509, 0.2958099842071533))
ATANH_FLOAT64 = tl.constexpr(
    (
        0.666666666666667,
        0.3999999999989901,
        0.2857142862617306,
        0.22222211106127096,
        0.18182891005049776,
        0.15331664799306266,
        0.14617093237558207,
    )
)
AVERAGE0_FLOAT32 = tl.constexpr(
    (1.0, 0.1666673719882965, 0.008329829201102257, 0.00020399517961777747)
)
AVERAGE0_FLOAT64 = tl.constexpr(
    (
        1.0,
        0.16666666666666669,
        0.0083333333333331,
        0.00019841269841456506,
        2.7557319150687833e-06,
        2.5052124011455318e-08,
        1.6057199272207802e-10,
        7.760411617749028e-13,
    )
)
AVERAGE1_FLOAT32 = tl.constexpr(
    (0.3333333432674408, 0.03333339840173721, 0.0011901585385203362, 2.255235449410975e-05)
)
AVERAGE1_FLOAT64 = tl.constexpr(
    (
        0.3333333333333333,
        0.03333333333333279,
        0.0011904761904849024,
        2.204585532694226e-05,
        2.5052123302501206e-07,
        1.926866733273118e-09,
        1.0864585623795018e-11,
    )
)
AVERAGE2_FLOAT32 = tl.constexpr(
    (
        0.3333333432674408,
        0.10000000149011612,
        0.0059523978270590305,
        0.00015427394828293473,
        2.3082625375536736e-06,
    )
)
AVERAGE2_FLOAT64 = tl.constexpr(
    (
        0.33333333333333337,
        0.1,
        0.005952380952380743,
        0.00015432098765599133,
        2.2546897481306865e-06,
        2.119795184741586e-08,
        1.3916187419683272e-10,
        6.848832411049693e-13,
    )
)
AVERAGE3_FLOAT32 = tl.constexpr(
    (0.20000000298023224, 0.023809578269720078, 0.0009256569901481271, 1.8466205801814795e-05)
)
AVERAGE3_FLOAT64 = tl.constexpr(
    (
        0.2,
        0.023809523809523322,
        0.0009259259259337217,
        1.8037517990765312e-05,
        2.1197951213027271e-07,
        1.6699450141549765e-09,
        9.58837384400918e-12,
    )
)
EXCESS1_FLOAT32 = tl.constexpr(
    (
        1.8048571348190308,
        -1.1822046041488647,
        0.401957631111145,
        0.06752040237188339,
        -0.13823992013931274,
        0.03367630019783974,
        0.031754978001117706,
        -0.020665820688009262,
        -0.00479732034727931,
        0.007615876849740744,
        0.00015424455341417342,
        -0.001995629398152232,
        8.236848225351423e-05,
        0.0002843191032297909,
    )
)
EXCESS1_FLOAT64 = tl.constexpr(
    (
        1.8048571559157685,
        -1.1822045015192792,
        0.40195670380623527,
        0.06751792792276659,
        -0.13822449147915367,
        0.03370366765351547,
        0.031656527489777486,
        -0.02080045431159896,
        -0.004488589890605869,
        0.007961411150203152,
        -0.0003735859695220015,
        -0.00248579224219354,
        0.0005948559918031812,
        0.0006654957847153117,
        -0.0002892918027857523,
        -0.0001503312905080569,
        0.00010488754870985674,
        2.55984107182394e-05,
        -3.170859414881326e-05,
        -1.456518782761559e-06,
        8.114172816411628e-06,
        -1.1267471643798478e-06,
        -1.6905634592427578e-06,
        5.605918542801535e-07,
        2.5569143808187903e-07,
        -1.3529413081994808e-07,
        -2.071114283078507e-08,
        1.4804154022563544e-08,
    )
)
EXCESS3_FLOAT32 = tl.constexpr(
    (
        4.995610237121582,
        -2.188735246658325,
        -0.3532713055610657,
        0.6917980313301086,
        0.06697973608970642,
        -0.28097453713417053,
        -0.029735296964645386,
        0.12624402344226837,
        0.020145069807767868,
        -0.057241592556238174,
        -0.012169713154435158,
        0.023328687995672226,
        0.004914250690490007,
        -0.007057603448629379,
        -0.0009348439052700996,
        0.0011000270023941994,
    )
)
EXCESS3_FLOAT64 = tl.constexpr(
    (
        4.995610356826006,
        -2.1887353875145528,
        -0.35327363031833814,
        0.6918035377860562,
        0.06703090130624902,
        -0.28105377878043836,
        -0.03017304270057696,
        0.1267632231336264,
        0.022038540324567056,
        -0.05907640089853863,
        -0.016849893188530033,
        0.027113230456785306,
        0.011983019760196858,
        -0.011747008068105228,
        -0.007808384448408129,
        0.004555472215394639,
        0.004666240369082301,
        -0.0014208050207070437,
        -0.0025578553943886224,
        0.0002270861680780555,
        0.0012808571908601817,
        0.00011185228160728175,
        -0.0005790815836341977,
        -0.0001311433618584638,
        0.00023052526907771587,
        7.287896660370593e-05,
        -7.714844304018715e-05,
        -2.6184126647473513e-05,
        2.0063288271558047e-05,
        5.782469772793206e-06,
        -3.5356240455485923e-06,
        -5.9891853788404e-07,
        3.1057811264766283e-07,
    )
)
EXCESS5_FLOAT32 = tl.constexpr(
    (
        7.790217876434326,
        -2.2353103160858154,
        -1.4833511114120483,
        0.604429304599762,
        0.6910534501075745,
        -0.12172942608594894,
        -0.3700330853462219,
        -0.043854646384716034,
        0.18447716534137726,
        0.07866071164608002,
        -0.07541797310113907,
        -0.0563419833779335,
        0.02153618261218071,
        0.02299167960882187,
        -0.0030982624739408493,
        -0.004229636862874031,
    )
)
EXCESS5_FLOAT64 = tl.constexpr(
    (
        7.790217995791086,
        -2.235309716946847,
        -1.4833513732502426,
        0.6043989475470364,
        0.6910513043871129,
        -0.12128841408678781,
        -0.36993337616799304,
        -0.04676867987482662,
        0.18354084684974967,
        0.08906097791055115,
        -0.07122189263793365,
        -0.07802224956520724,
        0.010714213808477813,
        0.050000837507005194,
        0.014400579200792053,
        -0.023515931283046583,
        -0.018706904147723583,
        0.005818673807227198,
        0.013785873883645543,
        0.002695648528883765,
        -0.007128138262558164,
        -0.004810154190249283,
        0.0022819594058602283,
        0.003823806191457501,
        4.798415075213177e-05,
        -0.0021318476716616296,
        -0.0006063440455488508,
        0.0008767760815411008,
        0.000422870890298088,
        -0.00025666957078907275,
        -0.0001645470757689557,
        4.7970512746592394e-05,
        3.7064915986942156e-05,
        -4.299178981929943e-06,
        -3.7934140445921024e-06,
    )
)
EXP_FLOAT32 = tl.constexpr(
    (
        0.5,
        0.1666666716337204,
        0.04166646674275398,
        0.0083332983776927,
        0.0013933643931522965,
        0.00019899275503121316,
    )
)
EXP_FLOAT64 = tl.constexpr(
    (
        0.5,
        0.1666666666666667,
        0.04166666666666667,
        0.008333333333326141,
        0.001388888888887908,
        0.00019841269874802173,
        2.480158733642268e-05,
        2.755725542387984e-06,
        2.755726330017861e-07,
        2.5105207064644233e-08,
        2.0918129886609517e-09,
    )
)
LEAN_FLOAT32 = tl.constexpr(
    (
        0.5,
        -0.041666340082883835,
        0.004164008889347315,
        -0.00041397844324819744,
        3.3479140256531537e-05,
    )
)
LEAN_FLOAT64 = tl.constexpr(
    (
        0.5,
        -0.04166666666666636,
        0.004166666666654206,
        -0.00042162698393124055,
        4.271384321750599e-05,
        -4.327744268141014e-06,
        4.3847017253337296e-07,
        -4.438651686290502e-08,
        4.4494720014196576e-09,
        -4.151452853235477e-10,
        2.702140103106984e-11,
    )
)
LIKELY_SURPRISAL_FLOAT32 = tl.constexpr(
    (
        1.0,
        -0.500003457069397,
        -0.16652776300907135,
        -0.08544405549764633,
        -0.03453565761446953,
        -0.09297157824039459,
        0.0960274189710617,
        -0.12483012676239014,
    )
)
LIKELY_SURPRISAL_FLOAT64 = tl.constexpr(
    (
        1.0,
        -0.49999999999998657,
        -0.16666666666984997,
        -0.08333333303554075,
        -0.05000001468715473,
        -0.0333328925546396,
        -0.023818284709122388,
        -0.01773537030331093,
        -0.015116352050916531,
        -0.0019174139764300592,
        -0.06105522457005801,
        0.2158782936803392,
        -0.7383981360692703,
        1.810071355254523,
        -3.362468178248525,
        4.493570115213489,
        -4.142819180107753,
        2.353861601454838,
        -0.6388893768723022,
    )
)
LONG_ATANH_FLOAT32 = tl.constexpr(
    (0.6666663885116577, 0.4000767171382904, 0.28233957290649414, 0.26867547631263733)
)
LONG_ATANH_FLOAT64 = tl.constexpr(
    (
        0.6666666666666666,
        0.4000000000001491,
        0.28571428567029067,
        0.22222222724818763,
        0.1818178909298275,
        0.1538557901025862,
        0.1331400728267029,
        0.12002293995427311,
        0.08794866738949665,
        0.16175806908145096,
    )
)
LOST_FLOAT32 = tl.constexpr(
    (
        1.0,
        -0.4999998211860657,
        0.16666245460510254,
        -0.04163024201989174,
        0.008190003223717213,
        -0.0011237150756642222,
    )
)
LOST_FLOAT64 = tl.constexpr(
    (
        1.0,
        -0.49999999999998496,
        0.16666666666567054,
        -0.04166666664107946,
        0.008333332999250301,
        -0.001388886379871248,
        0.00019840120047090584,
        -2.4768842856103133e-05,
        2.6989176673088108e-06,
        -2.1988296909685137e-07,
    )
)
QUANTILE_BODY_FLOAT32 = tl.constexpr(
    (
        1.0731666088104248,
        0.169640451669693,
        -0.0636320486664772,
        0.0032202154397964478,
        0.018108172342181206,
        -0.01634305529296398,
        0.00830885861068964,
        -0.003181265201419592,
        0.0012635457096621394,
        0.000458274211268872,
        -0.0003746686561498791,
        -0.0025222287513315678,
        0.002093799877911806,
        0.0015070518711581826,
        -0.001286280108615756,
        -0.0007771211094222963,
        0.0005812289309687912,
    )
)
QUANTILE_BODY_FLOAT64 = tl.constexpr(
    (
        1.0731666209237667,
        0.16964034922712268,
        -0.06363170975906234,
        0.0032247266728675744,
        0.0180994504469829,
        -0.016403618489149813,
        0.008394580484725103,
        -0.0028207212089654873,
        0.0008469393239833419,
        -0.0006582966832892058,
        0.0007401994191536307,
        -0.0006238109619276581,
        0.00039972958771286945,
        -0.0002162801493205317,
        0.00011682937364945873,
        -7.717780610890456e-05,
        5.690749660702301e-05,
        -2.708284031357438e-05,
        1.2560866426299252e-05,
        -4.940905915056338e-05,
        4.585484452976935e-05,
        7.071907742145339e-05,
        -7.35592958757875e-05,
        -0.00013636769727276595,
        0.0001296080985709361,
        0.00017329094943082765,
        -0.0001582588426422208,
        -0.0001698330115994122,
        0.0001480679435893765,
        0.00011845993878231729,
        -9.935803971902463e-05,
        -5.7157562478331905e-05,
        4.617562435793037e-05,
        1.6943530265577992e-05,
        -1.3231390147510384e-05,
        -2.4246006866145387e-06,
        1.8276717770027926e-06,
    )
)
QUANTILE_TAIL_FLOAT32 = tl.constexpr(
    (
        1.3665106296539307,
        -0.08032108843326569,
        -0.054782699793577194,
        -0.024576958268880844,
        -0.010208139196038246,
        -0.0040135872550308704,
        -0.0016990918666124344,
        -0.000734337605535984,
        0.00016066913667600602,
        0.00041885898099280894,
        -0.0005234861164353788,
        -0.0008742969366721809,
        8.729933324502781e-05,
        0.0005714499275200069,
        0.00021631467097904533,
    )
)
QUANTILE_TAIL_FLOAT64 = tl.constexpr(
    (
        1.3665106547149342,
        -0.08032106926649464,
        -0.054781653342468435,
        -0.024576678030403937,
        -0.010227665188774129,
        -0.004028435306146219,
        -0.001567812169265342,
        -0.0005984312542580686,
        -0.00022933550187118887,
        -8.70139315048907e-05,
        -3.342261725123637e-05,
        -1.195575135522091e-05,
        -4.391386404450275e-06,
        -9.390138560302812e-06,
        -6.216708136448909e-06,
        5.5119037834986255e-05,
        4.2108447080951345e-05,
        -0.0003011393316107088,
        -0.00023941200552883508,
        0.0012573200407964588,
        0.0011241576142967495,
        -0.0038068188835038153,
        -0.003589421906402416,
        0.009594233861556683,
        0.010793846114746134,
        -0.015706221700231584,
        -0.022095252877321225,
        0.016433629525301346,
        0.029843816383225284,
        -0.011166617383663478,
        -0.027764986567420286,
        0.004742648163014211,
        0.018230918501520952,
        -0.0010215850489174447,
        -0.008406687842897673,
        -4.0009658403904506e-05,
        0.0026142531623564256,
        7.486307271197913e-05,
        -0.0004953731257254618,
        -1.2420123209374176e-05,
        4.339251236735552e-05,
    )
)
SQUARED_EXCESS_FLOAT32 = tl.constexpr(
    (
        0.5769326686859131,
        -0.07065252214670181,
        -0.05368635803461075,
        0.08704046159982681,
        -0.051576483994722366,
        0.005903545301407576,
        0.013254338875412941,
        -0.0084674172103405,
        -0.0008200275478884578,
        0.0030873699579387903,
        -0.0005690366378985345,
        -0.0006844417657703161,
        0.0001598566013853997,
        7.802632171660662e-05,
    )
)
SQUARED_EXCESS_FLOAT64 = tl.constexpr(
    (
        0.5769327020017633,
        -0.07065251730493113,
        -0.053687269867229895,
        0.08704040132936301,
        -0.05156139873992177,
        0.005903908552409836,
        0.013159621978882258,
        -0.008467171169439824,
        -0.0005303091943424288,
        0.003078480799844372,
        -0.001044285497404185,
        -0.0006511368933423742,
        0.0005869938772451749,
        1.857241062523733e-05,
        -0.0002042912782375648,
        5.934419618944467e-05,
        5.0325354496721674e-05,
        -3.5269496407257975e-05,
        -6.636293419129921e-06,
        1.373278620114029e-05,
        -1.3983840531371413e-06,
        -4.146014462173791e-06,
        1.3229905057386136e-06,
        9.679041494666677e-07,
        -4.975786753770877e-07,
        -1.5767855618507196e-07,
        1.0917728069509479e-07,
        1.3323247388361376e-08,
        -1.1291781217908954e-08,
    )
)


@triton.jit
def exp(x: tl.tensor) -> tl.tensor:
    """exp(x) = 2ⁿ exp(r) with |r| ≤ log(2)/2.

    2ⁿ is applied in two parts, so that results overflow and underflow as they should. Far
    beyond both, the argument is held at a value that gives the same 0 or infinity.
    """
    return (_exp_float32 if is_single(x) else _exp_float64)(x)


@triton.jit
def _exp_float32(x: tl.tensor) -> tl.tensor:
    held = saturate(x, 128.0)
    log_two_high = full_like(x, 0.693115234375)
    n = rint(1.4426950408889634 * held)
    coarse = held - log_two_high * n
    log_two_low = full_like(x, 3.1946184945309415e-05)
    r = coarse - log_two_low * n
    growth = r * r * polynomial(EXP_FLOAT32, r) + r
    rising = x > 0.0
    lift = tl.where(
        rising, full_like(x, 1.8446744073709552e19), full_like(x, 5.421010862427522e-20)
    )
    partly_scaled = growth * lift + lift
    rest = n - tl.where(rising, full_like(x, 64.0), -64.0)
    return partly_scaled * power_of_two(rest)


@triton.jit
def _exp_float64(x: tl.tensor) -> tl.tensor:
    held = saturate(x, 1024.0)
    log_two_high = full_like(x, 0.6931471805598903)
    n = rint(1.4426950408889634 * held)
    coarse = held - log_two_high * n
    log_two_low = full_like(x, 5.497923018708371e-14)
    r = coarse - log_two_low * n
    growth = r * r * polynomial(EXP_FLOAT64, r) + r
    rising = x > 0.0
    lift = tl.where(
        rising, full_like(x, 1.3407807929942597e154), full_like(x, 7.458340731200207e-155)
    )
    partly_scaled = growth * lift + lift
    rest = n - tl.where(rising, full_like(x, 512.0), -512.0)
    return partly_scaled * power_of_two(rest)


@triton.jit
def log(x: tl.tensor) -> tl.tensor:
    """log(x) = n log 2 + log(1 + f), with 1 + f between √½ and √2."""
    return (_log_float32 if is_single(x) else _log_float64)(x)


@triton.jit
def _log_float32(x: tl.tensor) -> tl.tensor:
    log_two_high = full_like(x, 0.693115234375)
    subnormal = x < full_like(x, 1.1754943508222875e-38)
    lifted = tl.where(subnormal, 16777216.0 * x, x)
    power = exponent(lifted) - tl.where(subnormal, full_like(x, 24.0), 0.0)
    log_two_low = full_like(x, 3.1946184945309415e-05)
    f = significand(lifted) - 1.0
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT32, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    at_edge = tl.where(x == 0.0, full_like(x, float("-inf")), float("nan"))
    return tl.where(
        x > 0.0, tl.where(x < float("inf"), log_two_high * power + log_significand, x), at_edge
    )


@triton.jit
def _log_float64(x: tl.tensor) -> tl.tensor:
    log_two_high = full_like(x, 0.6931471805598903)
    subnormal = x < full_like(x, 2.2250738585072014e-308)
    lifted = tl.where(subnormal, 9007199254740992.0 * x, x)
    power = exponent(lifted) - tl.where(subnormal, full_like(x, 53.0), 0.0)
    log_two_low = full_like(x, 5.497923018708371e-14)
    f = significand(lifted) - 1.0
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT64, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    at_edge = tl.where(x == 0.0, full_like(x, float("-inf")), float("nan"))
    return tl.where(
        x > 0.0, tl.where(x < float("inf"), log_two_high * power + log_significand, x), at_edge
    )


@triton.jit
def log1p(x: tl.tensor) -> tl.tensor:
    """log(1 + x) = n log 2 + log(1 + f), with f formed from x itself."""
    return (_log1p_float32 if is_single(x) else _log1p_float64)(x)


@triton.jit
def _log1p_float32(x: tl.tensor) -> tl.tensor:
    total = x + 1.0
    log_two_high = full_like(x, 0.693115234375)
    power = exponent(total)
    log_two_low = full_like(x, 3.1946184945309415e-05)
    shrink = power_of_two(-power)
    shrink_less_one = shrink - 1.0
    f = tl.where(power > 24.0, significand(total) - 1.0, x * shrink + shrink_less_one)
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT32, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    at_edge = tl.where(total == 0.0, full_like(x, float("-inf")), float("nan"))
    return tl.where(
        total > 0.0,
        tl.where(total < float("inf"), log_two_high * power + log_significand, total),
        at_edge,
    )


@triton.jit
def _log1p_float64(x: tl.tensor) -> tl.tensor:
    total = x + 1.0
    log_two_high = full_like(x, 0.6931471805598903)
    power = exponent(total)
    log_two_low = full_like(x, 5.497923018708371e-14)
    shrink = power_of_two(-power)
    shrink_less_one = shrink - 1.0
    f = tl.where(power > 53.0, significand(total) - 1.0, x * shrink + shrink_less_one)
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT64, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    at_edge = tl.where(total == 0.0, full_like(x, float("-inf")), float("nan"))
    return tl.where(
        total > 0.0,
        tl.where(total < float("inf"), log_two_high * power + log_significand, total),
        at_edge,
    )


@triton.jit
def minor_log1p(x: tl.tensor) -> tl.tensor:
    """log(1 + x) for x > −1, as a term that rounding drowns where x is beyond 2⁶⁴."""
    return (_minor_log1p_float32 if is_single(x) else _minor_log1p_float64)(x)


@triton.jit
def _minor_log1p_float32(x: tl.tensor) -> tl.tensor:
    log_two_high = full_like(x, 0.693115234375)
    held = saturate(x, full_like(x, 1.8446744073709552e19))
    total = held + 1.0
    power = exponent(total)
    log_two_low = full_like(x, 3.1946184945309415e-05)
    shrink = power_of_two(-power)
    shrink_less_one = shrink - 1.0
    f = held * shrink + shrink_less_one
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT32, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    return log_two_high * power + log_significand


@triton.jit
def _minor_log1p_float64(x: tl.tensor) -> tl.tensor:
    log_two_high = full_like(x, 0.6931471805598903)
    held = saturate(x, full_like(x, 1.8446744073709552e19))
    total = held + 1.0
    power = exponent(total)
    log_two_low = full_like(x, 5.497923018708371e-14)
    shrink = power_of_two(-power)
    shrink_less_one = shrink - 1.0
    f = held * shrink + shrink_less_one
    s = divide(f, (f + 2.0))
    deficit = (f - s * s * polynomial(ATANH_FLOAT64, s * s)) * s
    correction = log_two_low * power - deficit
    log_significand = correction + f
    return log_two_high * power + log_significand


@triton.jit
def slip(x: tl.tensor, loc: tl.tensor, scale: tl.tensor) -> tl.tensor:
    """The rounding error of (x − loc)/scale, by Knuth's two-sum and an exact remainder.

    It is NaN for an infinite quotient, where nothing needs it.
    """
    offset = x - loc
    loc_kept = x - offset
    loc_lost = loc_kept - loc
    x_kept = loc_kept + offset
    x_lost = x - x_kept
    lost = loc_lost + x_lost
    z = divide(offset, scale)
    remainder = tl.fma(-z, scale, offset)
    slip = divide((lost + remainder), scale)
    return slip


@triton.jit
def window_moments_1(mid: tl.tensor, half: tl.tensor) -> tl.tensor:
    """Mₙ, the average of uⁿ φ(mid + half · u) / φ(mid) over −1 < u < 1, for a narrow window.

    The integrand's Taylor series is integrated term by term. Its coefficients obey Hermite's
    recurrence. The remainder is the rest of that series, below eps in every narrow window.
    """
    return (_window_moments_1_float32 if is_single(mid) else _window_moments_1_float64)(mid, half)


@triton.jit
def _window_moments_1_float32(mid: tl.tensor, half: tl.tensor) -> tl.tensor:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0
    )


@triton.jit
def _window_moments_1_float64(mid: tl.tensor, half: tl.tensor) -> tl.tensor:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0
    )


@triton.jit
def window_moments_3(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    """Mₙ, the average of uⁿ φ(mid + half · u) / φ(mid) over −1 < u < 1, for a narrow window.

    The integrand's Taylor series is integrated term by term. Its coefficients obey Hermite's
    recurrence. The remainder is the rest of that series, below eps in every narrow window.

    Returns moment0, moment1, moment2.
    """
    return (_window_moments_3_float32 if is_single(mid) else _window_moments_3_float64)(mid, half)


@triton.jit
def _window_moments_3_float32(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
    )


@triton.jit
def _window_moments_3_float64(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    he29 = he28 * slope - 28.0 * curvature * he27
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 2.387759364586842e-27 * he25
        + 3.166789608205361e-30 * he27
        + 3.6483751246605535e-33 * he29
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 5.969398411467106e-26 * he24
        + 8.550331942154474e-29 * he26
        + 1.0580287861515605e-31 * he28
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
    )


@triton.jit
def window_moments_5(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    """Mₙ, the average of uⁿ φ(mid + half · u) / φ(mid) over −1 < u < 1, for a narrow window.

    The integrand's Taylor series is integrated term by term. Its coefficients obey Hermite's
    recurrence. The remainder is the rest of that series, below eps in every narrow window.

    Returns moment0, moment1, moment2, moment3, moment4.
    """
    return (_window_moments_5_float32 if is_single(mid) else _window_moments_5_float64)(mid, half)


@triton.jit
def _window_moments_5_float32(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
    )


@triton.jit
def _window_moments_5_float64(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    he29 = he28 * slope - 28.0 * curvature * he27
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 2.387759364586842e-27 * he25
        + 3.166789608205361e-30 * he27
        + 3.6483751246605535e-33 * he29
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 5.969398411467106e-26 * he24
        + 8.550331942154474e-29 * he26
        + 1.0580287861515605e-31 * he28
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 2.2230863049601632e-27 * he25
        + 2.9624806012243697e-30 * he27
        + 3.4272614807417326e-33 * he29
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 5.557715762400408e-26 * he24
        + 7.998697623305798e-29 * he26
        + 9.939058294151023e-32 * he28
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
    )


@triton.jit
def window_moments_7(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    """Mₙ, the average of uⁿ φ(mid + half · u) / φ(mid) over −1 < u < 1, for a narrow window.

    The integrand's Taylor series is integrated term by term. Its coefficients obey Hermite's
    recurrence. The remainder is the rest of that series, below eps in every narrow window.

    Returns moment0, moment1, moment2, moment3, moment4, moment5, moment6.
    """
    return (_window_moments_7_float32 if is_single(mid) else _window_moments_7_float64)(mid, half)


@triton.jit
def _window_moments_7_float32(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
        1.5262515262515263e-05 * he7
        + 1.8371546149323928e-07 * he9
        + 1.4736534344377482e-09 * he11
        + 8.45212833516927e-12 * he13
        + 3.6415065389618177e-14 * he15
        + 0.0007575757575757576 * he5
        + 0.018518518518518517 * he3
        + 0.14285714285714285 * slope,
        0.00010683760683760684 * he6
        + 1.6534391534391535e-06 * he8
        + 1.621018777881523e-08 * he10
        + 1.0987766835720052e-10 * he12
        + 5.462259808442726e-13 * he14
        + 2.078033622777124e-15 * he16
        + 0.003787878787878788 * he4
        + 0.05555555555555555 * he2
        + 0.14285714285714285,
    )


@triton.jit
def _window_moments_7_float64(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    he29 = he28 * slope - 28.0 * curvature * he27
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 2.387759364586842e-27 * he25
        + 3.166789608205361e-30 * he27
        + 3.6483751246605535e-33 * he29
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 5.969398411467106e-26 * he24
        + 8.550331942154474e-29 * he26
        + 1.0580287861515605e-31 * he28
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 2.2230863049601632e-27 * he25
        + 2.9624806012243697e-30 * he27
        + 3.4272614807417326e-33 * he29
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 5.557715762400408e-26 * he24
        + 7.998697623305798e-29 * he26
        + 9.939058294151023e-32 * he28
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
        1.5262515262515263e-05 * he7
        + 1.8371546149323928e-07 * he9
        + 1.4736534344377482e-09 * he11
        + 8.45212833516927e-12 * he13
        + 3.6415065389618177e-14 * he15
        + 1.2223727192806612e-16 * he17
        + 3.288254098649732e-19 * he19
        + 7.249237430885653e-22 * he21
        + 1.333851782976098e-24 * he23
        + 2.0796613820595074e-27 * he25
        + 2.7829363223622866e-30 * he27
        + 3.23141796755649e-33 * he29
        + 0.0007575757575757576 * he5
        + 0.018518518518518517 * he3
        + 0.14285714285714285 * slope,
        0.00010683760683760684 * he6
        + 1.6534391534391535e-06 * he8
        + 1.621018777881523e-08 * he10
        + 1.0987766835720052e-10 * he12
        + 5.462259808442726e-13 * he14
        + 2.078033622777124e-15 * he16
        + 6.2476827874344904e-18 * he18
        + 1.522339860485987e-20 * he20
        + 3.067859100845025e-23 * he22
        + 5.199153455148769e-26 * he24
        + 7.513928070378174e-29 * he26
        + 9.371112105913823e-32 * he28
        + 0.003787878787878788 * he4
        + 0.05555555555555555 * he2
        + 0.14285714285714285,
    )


@triton.jit
def tail_4(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    """The survival function Q(z) = P(T > z), −log Q, the hazard φ/Q, and the excess ratios.

    Excess ratio n is E(T − z)₊ⁿ / E(T − z)₊ⁿ⁻¹, so the first is hazard − z without the
    subtraction. Only the highest is fitted. The rest follow from rₙ = n / (z + rₙ₊₁), which
    adds positive numbers and damps errors. For z < 0 the same recurrence is stable upwards.

    Returns survival, cumulative_hazard, hazard, excess1.
    """
    return (_tail_4_float32 if is_single(z) else _tail_4_float64)(z, slip)


@triton.jit
def _tail_4_float32(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio1 = polynomial(EXCESS1_FLOAT32, 1.0 - 8.0 * decay) * decay
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    return survival, tl.where(below, -logarithm, z * half_z + logarithm), hazard, excess1


@triton.jit
def _tail_4_float64(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio1 = polynomial(EXCESS1_FLOAT64, 1.0 - 8.0 * decay) * decay
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    return survival, tl.where(below, -logarithm, z * half_z + logarithm), hazard, excess1


@triton.jit
def tail_6(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    """The survival function Q(z) = P(T > z), −log Q, the hazard φ/Q, and the excess ratios.

    Excess ratio n is E(T − z)₊ⁿ / E(T − z)₊ⁿ⁻¹, so the first is hazard − z without the
    subtraction. Only the highest is fitted. The rest follow from rₙ = n / (z + rₙ₊₁), which
    adds positive numbers and damps errors. For z < 0 the same recurrence is stable upwards.

    Returns survival, cumulative_hazard, hazard, excess1, excess2, excess3.
    """
    return (_tail_6_float32 if is_single(z) else _tail_6_float64)(z, slip)


@triton.jit
def _tail_6_float32(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio3 = polynomial(EXCESS3_FLOAT32, 1.0 - 8.0 * decay) * decay
    ratio2 = divide(2.0, (distance + ratio3))
    ratio1 = divide(1.0, (distance + ratio2))
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    excess2 = tl.where(below, divide(1.0, excess1) + distance, ratio2)
    excess3 = tl.where(below, divide(2.0, excess2) + distance, ratio3)
    return (
        survival,
        tl.where(below, -logarithm, z * half_z + logarithm),
        hazard,
        excess1,
        excess2,
        excess3,
    )


@triton.jit
def _tail_6_float64(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio3 = polynomial(EXCESS3_FLOAT64, 1.0 - 8.0 * decay) * decay
    ratio2 = divide(2.0, (distance + ratio3))
    ratio1 = divide(1.0, (distance + ratio2))
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    excess2 = tl.where(below, divide(1.0, excess1) + distance, ratio2)
    excess3 = tl.where(below, divide(2.0, excess2) + distance, ratio3)
    return (
        survival,
        tl.where(below, -logarithm, z * half_z + logarithm),
        hazard,
        excess1,
        excess2,
        excess3,
    )


@triton.jit
def tail_8(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    """The survival function Q(z) = P(T > z), −log Q, the hazard φ/Q, and the excess ratios.

    Excess ratio n is E(T − z)₊ⁿ / E(T − z)₊ⁿ⁻¹, so the first is hazard − z without the
    subtraction. Only the highest is fitted. The rest follow from rₙ = n / (z + rₙ₊₁), which
    adds positive numbers and damps errors. For z < 0 the same recurrence is stable upwards.

    Returns survival, cumulative_hazard, hazard, excess1, excess2, excess3, excess4, excess5.
    """
    return (_tail_8_float32 if is_single(z) else _tail_8_float64)(z, slip)


@triton.jit
def _tail_8_float32(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio5 = polynomial(EXCESS5_FLOAT32, 1.0 - 8.0 * decay) * decay
    ratio4 = divide(4.0, (distance + ratio5))
    ratio3 = divide(3.0, (distance + ratio4))
    ratio2 = divide(2.0, (distance + ratio3))
    ratio1 = divide(1.0, (distance + ratio2))
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    excess2 = tl.where(below, divide(1.0, excess1) + distance, ratio2)
    excess3 = tl.where(below, divide(2.0, excess2) + distance, ratio3)
    excess4 = tl.where(below, divide(3.0, excess3) + distance, ratio4)
    excess5 = tl.where(below, divide(4.0, excess4) + distance, ratio5)
    return (
        survival,
        tl.where(below, -logarithm, z * half_z + logarithm),
        hazard,
        excess1,
        excess2,
        excess3,
        excess4,
        excess5,
    )


@triton.jit
def _tail_8_float64(z: tl.tensor, slip: tl.tensor) -> tuple[tl.tensor, ...]:
    below = z < 0.0
    distance = tl.abs(z)
    decay = divide(1.0, (distance + 4.0))
    ratio5 = polynomial(EXCESS5_FLOAT64, 1.0 - 8.0 * decay) * decay
    ratio4 = divide(4.0, (distance + ratio5))
    ratio3 = divide(3.0, (distance + ratio4))
    ratio2 = divide(2.0, (distance + ratio3))
    ratio1 = divide(1.0, (distance + ratio2))
    outer_hazard = distance + ratio1
    peak = full_like(z, 0.3989422804014327)
    square = z * z
    lost = tl.where(square < 1521.0, 0.5 * tl.fma(z, z, -square) + slip * z, 0.0)
    height = peak - lost * peak
    density = height * exp(-0.5 * square)
    outer_mass = divide(density, outer_hazard)
    survival = tl.where(below, 1.0 - outer_mass, outer_mass)
    logarithm = minor_log1p(tl.where(below, -outer_mass, 2.5066282746310007 * outer_hazard - 1.0))
    half_z = 0.5 * z
    hazard = tl.where(below, divide(density, survival), outer_hazard)
    excess1 = tl.where(below, distance + hazard, ratio1)
    excess2 = tl.where(below, divide(1.0, excess1) + distance, ratio2)
    excess3 = tl.where(below, divide(2.0, excess2) + distance, ratio3)
    excess4 = tl.where(below, divide(3.0, excess3) + distance, ratio4)
    excess5 = tl.where(below, divide(4.0, excess4) + distance, ratio5)
    return (
        survival,
        tl.where(below, -logarithm, z * half_z + logarithm),
        hazard,
        excess1,
        excess2,
        excess3,
        excess4,
        excess5,
    )


@triton.jit
def log_ratio(x: tl.tensor, y: tl.tensor) -> tl.tensor:
    """log(x/y), which keeps its digits when x is close to y and when x/y overflows."""
    rising = x > y
    difference = x - y
    growth = divide(tl.where(rising, difference, -difference), tl.where(rising, y, x))
    magnitude = log1p(growth)
    return tl.where(growth < float("inf"), tl.where(rising, magnitude, -magnitude), log(x) - log(y))


@triton.jit
def logistic(z: tl.tensor) -> tuple[tl.tensor, ...]:
    """−log f, tanh(z/2), the density f, −log(1 − F) and F, all from exp(−|z|).

    Near 0, where 1 − exp(−|z|) cancels, tanh is a fit.

    Returns surprisal, lean, density, softplus, cdf.
    """
    return (_logistic_float32 if is_single(z) else _logistic_float64)(z)


@triton.jit
def _logistic_float32(z: tl.tensor) -> tuple[tl.tensor, ...]:
    distance = tl.abs(z)
    odds = exp(-distance)
    s = divide(odds, (odds + 2.0))
    deficit = (odds - s * s * polynomial(LONG_ATANH_FLOAT32, s * s)) * s
    logarithm = odds - deficit
    below = z < 0.0
    larger = divide(1.0, (odds + 1.0))
    smaller = larger * odds
    outer_lean = larger - smaller
    return (
        2.0 * logarithm + distance,
        tl.where(
            distance < 1.0,
            z * polynomial(LEAN_FLOAT32, z * z),
            tl.where(below, -outer_lean, outer_lean),
        ),
        larger * smaller,
        tl.where(below, logarithm, z + logarithm),
        tl.where(below, smaller, larger),
    )


@triton.jit
def _logistic_float64(z: tl.tensor) -> tuple[tl.tensor, ...]:
    distance = tl.abs(z)
    odds = exp(-distance)
    s = divide(odds, (odds + 2.0))
    deficit = (odds - s * s * polynomial(LONG_ATANH_FLOAT64, s * s)) * s
    logarithm = odds - deficit
    below = z < 0.0
    larger = divide(1.0, (odds + 1.0))
    smaller = larger * odds
    outer_lean = larger - smaller
    return (
        2.0 * logarithm + distance,
        tl.where(
            distance < 1.0,
            z * polynomial(LEAN_FLOAT64, z * z),
            tl.where(below, -outer_lean, outer_lean),
        ),
        larger * smaller,
        tl.where(below, logarithm, z + logarithm),
        tl.where(below, smaller, larger),
    )


@triton.jit
def exp_moments(half: tl.tensor) -> tuple[tl.tensor, ...]:
    """The average of uⁿ exp(half · u) over −1 < u < 1, for half up to 1.

    The first is sinh(half)/half. With it a difference of two exponentials becomes a product.

    Returns average0, average1, average2, average3.
    """
    return (_exp_moments_float32 if is_single(half) else _exp_moments_float64)(half)


@triton.jit
def _exp_moments_float32(half: tl.tensor) -> tuple[tl.tensor, ...]:
    return (
        polynomial(AVERAGE0_FLOAT32, half * half),
        half * polynomial(AVERAGE1_FLOAT32, half * half),
        polynomial(AVERAGE2_FLOAT32, half * half),
        half * polynomial(AVERAGE3_FLOAT32, half * half),
    )


@triton.jit
def _exp_moments_float64(half: tl.tensor) -> tuple[tl.tensor, ...]:
    return (
        polynomial(AVERAGE0_FLOAT64, half * half),
        half * polynomial(AVERAGE1_FLOAT64, half * half),
        polynomial(AVERAGE2_FLOAT64, half * half),
        half * polynomial(AVERAGE3_FLOAT64, half * half),
    )


@triton.jit
def finite(z: tl.tensor) -> tl.tensor:
    """z, or 0 in place of ∞, so that exp(z) − z is not ∞ − ∞."""
    return tl.where(z < float("inf"), z, 0.0)


@triton.jit
def decay(w: tl.tensor) -> tuple[tl.tensor, ...]:
    """1 − exp(−w) and exp(−w) for w ≥ 0. Near 0, where the first cancels, it is a fit.

    Returns lost, kept.
    """
    return (_decay_float32 if is_single(w) else _decay_float64)(w)


@triton.jit
def _decay_float32(w: tl.tensor) -> tuple[tl.tensor, ...]:
    kept = exp(-w)
    return tl.where(w < full_like(w, 0.5), w * polynomial(LOST_FLOAT32, w), 1.0 - kept), kept


@triton.jit
def _decay_float64(w: tl.tensor) -> tuple[tl.tensor, ...]:
    kept = exp(-w)
    return tl.where(w < full_like(w, 0.5), w * polynomial(LOST_FLOAT64, w), 1.0 - kept), kept


@triton.jit
def tail_quantile_1(p: tl.tensor) -> tl.tensor:
    """The z with P(T > z) = p, for p ≤ ½, and its derivative.

    That derivative is −1/φ(z). As −1/(p · hazard) it does not magnify the rounding of z.
    """
    return (_tail_quantile_1_float32 if is_single(p) else _tail_quantile_1_float64)(p)


@triton.jit
def _tail_quantile_1_float32(p: tl.tensor) -> tl.tensor:
    rest = 1.0 - p
    v = -log(4.0 * p * rest)
    in_body = polynomial(QUANTILE_BODY_FLOAT32, 0.25 * v - 1.0)
    root = sqrt(v + 2.0)
    u = divide(18.572728054394666, (root + 4.0)) - 1.593131533797314
    in_tail = polynomial(QUANTILE_TAIL_FLOAT32, u)
    flat = tl.where(v < 8.0, in_body, in_tail)
    lean = 1.0 - 2.0 * p
    z = tl.where(p > 0.0, flat * lean * root, float("inf"))
    return z


@triton.jit
def _tail_quantile_1_float64(p: tl.tensor) -> tl.tensor:
    rest = 1.0 - p
    v = -log(4.0 * p * rest)
    in_body = polynomial(QUANTILE_BODY_FLOAT64, 0.25 * v - 1.0)
    root = sqrt(v + 2.0)
    u = divide(18.572728054394666, (root + 4.0)) - 1.593131533797314
    in_tail = polynomial(QUANTILE_TAIL_FLOAT64, u)
    flat = tl.where(v < 8.0, in_body, in_tail)
    lean = 1.0 - 2.0 * p
    z = tl.where(p > 0.0, flat * lean * root, float("inf"))
    return z


@triton.jit
def tail_quantile_2(p: tl.tensor) -> tuple[tl.tensor, ...]:
    """The z with P(T > z) = p, for p ≤ ½, and its derivative.

    That derivative is −1/φ(z). As −1/(p · hazard) it does not magnify the rounding of z.

    Returns quantile, quantile_slope.
    """
    return (_tail_quantile_2_float32 if is_single(p) else _tail_quantile_2_float64)(p)


@triton.jit
def _tail_quantile_2_float32(p: tl.tensor) -> tuple[tl.tensor, ...]:
    rest = 1.0 - p
    v = -log(4.0 * p * rest)
    in_body = polynomial(QUANTILE_BODY_FLOAT32, 0.25 * v - 1.0)
    root = sqrt(v + 2.0)
    u = divide(18.572728054394666, (root + 4.0)) - 1.593131533797314
    in_tail = polynomial(QUANTILE_TAIL_FLOAT32, u)
    flat = tl.where(v < 8.0, in_body, in_tail)
    lean = 1.0 - 2.0 * p
    z = tl.where(p > 0.0, flat * lean * root, float("inf"))
    _, _, hazard_z, _ = tail_4(z, full_like(p, 0.0))
    density = p * hazard_z
    return z, -divide(1.0, density)


@triton.jit
def _tail_quantile_2_float64(p: tl.tensor) -> tuple[tl.tensor, ...]:
    rest = 1.0 - p
    v = -log(4.0 * p * rest)
    in_body = polynomial(QUANTILE_BODY_FLOAT64, 0.25 * v - 1.0)
    root = sqrt(v + 2.0)
    u = divide(18.572728054394666, (root + 4.0)) - 1.593131533797314
    in_tail = polynomial(QUANTILE_TAIL_FLOAT64, u)
    flat = tl.where(v < 8.0, in_body, in_tail)
    lean = 1.0 - 2.0 * p
    z = tl.where(p > 0.0, flat * lean * root, float("inf"))
    _, _, hazard_z, _ = tail_4(z, full_like(p, 0.0))
    density = p * hazard_z
    return z, -divide(1.0, density)


@triton.jit
def long_window_moments_5(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    """`window_moments` carried further, for high moments, whose tails cancel in wider windows.

    Returns moment0, moment1, moment2, moment3, moment4.
    """
    return (_long_window_moments_5_float32 if is_single(mid) else _long_window_moments_5_float64)(
        mid, half
    )


@triton.jit
def _long_window_moments_5_float32(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
    )


@triton.jit
def _long_window_moments_5_float64(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    he29 = he28 * slope - 28.0 * curvature * he27
    he30 = he29 * slope - 29.0 * curvature * he28
    he31 = he30 * slope - 30.0 * curvature * he29
    he32 = he31 * slope - 31.0 * curvature * he30
    he33 = he32 * slope - 32.0 * curvature * he31
    he34 = he33 * slope - 33.0 * curvature * he32
    he35 = he34 * slope - 34.0 * curvature * he33
    he36 = he35 * slope - 35.0 * curvature * he34
    he37 = he36 * slope - 36.0 * curvature * he35
    he38 = he37 * slope - 37.0 * curvature * he36
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 1.216125041553518e-34 * he30
        + 1.151633562077195e-37 * he32
        + 9.67759295863189e-41 * he34
        + 7.265460179153071e-44 * he36
        + 4.902469756513544e-47 * he38
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 2.387759364586842e-27 * he25
        + 3.166789608205361e-30 * he27
        + 3.6483751246605535e-33 * he29
        + 3.685227398647024e-36 * he31
        + 3.290381605934843e-39 * he33
        + 2.6155656644951056e-42 * he35
        + 1.8629385074751463e-45 * he37
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 5.969398411467106e-26 * he24
        + 8.550331942154474e-29 * he26
        + 1.0580287861515605e-31 * he28
        + 1.1424204935805774e-34 * he30
        + 1.0858259299584982e-37 * he32
        + 9.15447982573287e-41 * he34
        + 6.892872477658042e-44 * he36
        + 4.663324890342151e-47 * he38
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 2.2230863049601632e-27 * he25
        + 2.9624806012243697e-30 * he27
        + 3.4272614807417326e-33 * he29
        + 3.4746429758671944e-36 * he31
        + 3.1125231407491756e-39 * he33
        + 2.481434091956895e-42 * he35
        + 1.7720634583300175e-45 * he37
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 5.557715762400408e-26 * he24
        + 7.998697623305798e-29 * he26
        + 9.939058294151023e-32 * he28
        + 1.07713932251883e-34 * he30
        + 1.027132636447228e-37 * he32
        + 8.685019321849133e-41 * he34
        + 6.556634795821065e-44 * he36
        + 4.446426058233214e-47 * he38
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
    )


@triton.jit
def long_window_moments_7(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    """`window_moments` carried further, for high moments, whose tails cancel in wider windows.

    Returns moment0, moment1, moment2, moment3, moment4, moment5, moment6.
    """
    return (_long_window_moments_7_float32 if is_single(mid) else _long_window_moments_7_float64)(
        mid, half
    )


@triton.jit
def _long_window_moments_7_float32(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
        1.5262515262515263e-05 * he7
        + 1.8371546149323928e-07 * he9
        + 1.4736534344377482e-09 * he11
        + 8.45212833516927e-12 * he13
        + 3.6415065389618177e-14 * he15
        + 1.2223727192806612e-16 * he17
        + 3.288254098649732e-19 * he19
        + 7.249237430885653e-22 * he21
        + 1.333851782976098e-24 * he23
        + 0.0007575757575757576 * he5
        + 0.018518518518518517 * he3
        + 0.14285714285714285 * slope,
        0.00010683760683760684 * he6
        + 1.6534391534391535e-06 * he8
        + 1.621018777881523e-08 * he10
        + 1.0987766835720052e-10 * he12
        + 5.462259808442726e-13 * he14
        + 2.078033622777124e-15 * he16
        + 6.2476827874344904e-18 * he18
        + 1.522339860485987e-20 * he20
        + 3.067859100845025e-23 * he22
        + 0.003787878787878788 * he4
        + 0.05555555555555555 * he2
        + 0.14285714285714285,
    )


@triton.jit
def _long_window_moments_7_float64(mid: tl.tensor, half: tl.tensor) -> tuple[tl.tensor, ...]:
    slope = -half * mid
    curvature = half * half
    he2 = slope * slope - curvature
    he3 = he2 * slope - 2.0 * curvature * slope
    he4 = he3 * slope - 3.0 * curvature * he2
    he5 = he4 * slope - 4.0 * curvature * he3
    he6 = he5 * slope - 5.0 * curvature * he4
    he7 = he6 * slope - 6.0 * curvature * he5
    he8 = he7 * slope - 7.0 * curvature * he6
    he9 = he8 * slope - 8.0 * curvature * he7
    he10 = he9 * slope - 9.0 * curvature * he8
    he11 = he10 * slope - 10.0 * curvature * he9
    he12 = he11 * slope - 11.0 * curvature * he10
    he13 = he12 * slope - 12.0 * curvature * he11
    he14 = he13 * slope - 13.0 * curvature * he12
    he15 = he14 * slope - 14.0 * curvature * he13
    he16 = he15 * slope - 15.0 * curvature * he14
    he17 = he16 * slope - 16.0 * curvature * he15
    he18 = he17 * slope - 17.0 * curvature * he16
    he19 = he18 * slope - 18.0 * curvature * he17
    he20 = he19 * slope - 19.0 * curvature * he18
    he21 = he20 * slope - 20.0 * curvature * he19
    he22 = he21 * slope - 21.0 * curvature * he20
    he23 = he22 * slope - 22.0 * curvature * he21
    he24 = he23 * slope - 23.0 * curvature * he22
    he25 = he24 * slope - 24.0 * curvature * he23
    he26 = he25 * slope - 25.0 * curvature * he24
    he27 = he26 * slope - 26.0 * curvature * he25
    he28 = he27 * slope - 27.0 * curvature * he26
    he29 = he28 * slope - 28.0 * curvature * he27
    he30 = he29 * slope - 29.0 * curvature * he28
    he31 = he30 * slope - 30.0 * curvature * he29
    he32 = he31 * slope - 31.0 * curvature * he30
    he33 = he32 * slope - 32.0 * curvature * he31
    he34 = he33 * slope - 33.0 * curvature * he32
    he35 = he34 * slope - 34.0 * curvature * he33
    he36 = he35 * slope - 35.0 * curvature * he34
    he37 = he36 * slope - 36.0 * curvature * he35
    he38 = he37 * slope - 37.0 * curvature * he36
    return (
        0.0001984126984126984 * he6
        + 2.7557319223985893e-06 * he8
        + 2.505210838544172e-08 * he10
        + 1.6059043836821613e-10 * he12
        + 7.647163731819816e-13 * he14
        + 2.8114572543455206e-15 * he16
        + 8.22063524662433e-18 * he18
        + 1.9572941063391263e-20 * he20
        + 3.868170170630684e-23 * he22
        + 6.446950284384474e-26 * he24
        + 9.183689863795546e-29 * he26
        + 1.1309962886447716e-31 * he28
        + 1.216125041553518e-34 * he30
        + 1.151633562077195e-37 * he32
        + 9.67759295863189e-41 * he34
        + 7.265460179153071e-44 * he36
        + 4.902469756513544e-47 * he38
        + 0.008333333333333333 * he4
        + 0.16666666666666666 * he2
        + 1.0,
        2.2045855379188714e-05 * he7
        + 2.505210838544172e-07 * he9
        + 1.9270852604185937e-09 * he11
        + 1.0706029224547743e-11 * he13
        + 4.498331606952833e-14 * he15
        + 1.4797143443923793e-16 * he17
        + 3.9145882126782523e-19 * he19
        + 8.509974375387505e-22 * he21
        + 1.5472680682522736e-24 * he23
        + 2.387759364586842e-27 * he25
        + 3.166789608205361e-30 * he27
        + 3.6483751246605535e-33 * he29
        + 3.685227398647024e-36 * he31
        + 3.290381605934843e-39 * he33
        + 2.6155656644951056e-42 * he35
        + 1.8629385074751463e-45 * he37
        + 0.0011904761904761906 * he5
        + 0.03333333333333333 * he3
        + 0.3333333333333333 * slope,
        0.00015432098765432098 * he6
        + 2.2546897546897547e-06 * he8
        + 2.1197937864604532e-08 * he10
        + 1.3917837991912066e-10 * he12
        + 6.74749741042925e-13 * he14
        + 2.515514385467045e-15 * he16
        + 7.437717604088679e-18 * he18
        + 1.787094618831376e-20 * he20
        + 3.5587165569802293e-23 * he22
        + 5.969398411467106e-26 * he24
        + 8.550331942154474e-29 * he26
        + 1.0580287861515605e-31 * he28
        + 1.1424204935805774e-34 * he30
        + 1.0858259299584982e-37 * he32
        + 9.15447982573287e-41 * he34
        + 6.892872477658042e-44 * he36
        + 4.663324890342151e-47 * he38
        + 0.005952380952380952 * he4
        + 0.1 * he2
        + 0.3333333333333333,
        1.8037518037518038e-05 * he7
        + 2.119793786460453e-07 * he9
        + 1.6701405590294479e-09 * he11
        + 9.44649637460095e-12 * he13
        + 4.024823016747272e-14 * he15
        + 1.3387891687359624e-16 * he17
        + 3.574189237662752e-19 * he19
        + 7.829176425356505e-22 * he21
        + 1.4326556187521052e-24 * he23
        + 2.2230863049601632e-27 * he25
        + 2.9624806012243697e-30 * he27
        + 3.4272614807417326e-33 * he29
        + 3.4746429758671944e-36 * he31
        + 3.1125231407491756e-39 * he33
        + 2.481434091956895e-42 * he35
        + 1.7720634583300175e-45 * he37
        + 0.000925925925925926 * he5
        + 0.023809523809523808 * he3
        + 0.2 * slope,
        0.00012626262626262626 * he6
        + 1.907814407814408e-06 * he8
        + 1.8371546149323926e-08 * he10
        + 1.2280445286981235e-10 * he12
        + 6.037234525120908e-13 * he14
        + 2.275941586851136e-15 * he16
        + 6.7909595515592285e-18 * he18
        + 1.644127049324866e-20 * he20
        + 3.295107923129842e-23 * he22
        + 5.557715762400408e-26 * he24
        + 7.998697623305798e-29 * he26
        + 9.939058294151023e-32 * he28
        + 1.07713932251883e-34 * he30
        + 1.027132636447228e-37 * he32
        + 8.685019321849133e-41 * he34
        + 6.556634795821065e-44 * he36
        + 4.446426058233214e-47 * he38
        + 0.004629629629629629 * he4
        + 0.07142857142857142 * he2
        + 0.2,
        1.5262515262515263e-05 * he7
        + 1.8371546149323928e-07 * he9
        + 1.4736534344377482e-09 * he11
        + 8.45212833516927e-12 * he13
        + 3.6415065389618177e-14 * he15
        + 1.2223727192806612e-16 * he17
        + 3.288254098649732e-19 * he19
        + 7.249237430885653e-22 * he21
        + 1.333851782976098e-24 * he23
        + 2.0796613820595074e-27 * he25
        + 2.7829363223622866e-30 * he27
        + 3.23141796755649e-33 * he29
        + 3.2868244366311294e-36 * he31
        + 2.952906569428705e-39 * he33
        + 2.3603885264955833e-42 * he35
        + 1.6896419021286213e-45 * he37
        + 0.0007575757575757576 * he5
        + 0.018518518518518517 * he3
        + 0.14285714285714285 * slope,
        0.00010683760683760684 * he6
        + 1.6534391534391535e-06 * he8
        + 1.621018777881523e-08 * he10
        + 1.0987766835720052e-10 * he12
        + 5.462259808442726e-13 * he14
        + 2.078033622777124e-15 * he16
        + 6.2476827874344904e-18 * he18
        + 1.522339860485987e-20 * he20
        + 3.067859100845025e-23 * he22
        + 5.199153455148769e-26 * he24
        + 7.513928070378174e-29 * he26
        + 9.371112105913823e-32 * he28
        + 1.0189155753556503e-34 * he30
        + 9.744591679114727e-38 * he32
        + 8.261359842734541e-41 * he34
        + 6.251675037875898e-44 * he36
        + 4.2488071223117377e-47 * he38
        + 0.003787878787878788 * he4
        + 0.05555555555555555 * he2
        + 0.14285714285714285,
    )


@triton.jit
def log_deficit(x: tl.tensor) -> tl.tensor:
    """x − log(1 + x), which is never negative, with all its digits near x = 0."""
    return (_log_deficit_float32 if is_single(x) else _log_deficit_float64)(x)


@triton.jit
def _log_deficit_float32(x: tl.tensor) -> tl.tensor:
    small = (x < full_like(x, 0.41421356237309503)) & (x > full_like(x, -0.2928932188134525))
    s = divide(x, (x + 2.0))
    deficit = (x - s * s * polynomial(ATANH_FLOAT32, s * s)) * s
    return tl.where(small, deficit, x - log1p(x))


@triton.jit
def _log_deficit_float64(x: tl.tensor) -> tl.tensor:
    small = (x < full_like(x, 0.41421356237309503)) & (x > full_like(x, -0.2928932188134525))
    s = divide(x, (x + 2.0))
    deficit = (x - s * s * polynomial(ATANH_FLOAT64, s * s)) * s
    return tl.where(small, deficit, x - log1p(x))


@triton.jit
def squared_window_1(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tl.tensor:
    """The average of F = Q² − offset · Q over mid ± half, and its derivatives in mid and half.

    With B = φ · (Q − offset/2) and C = φ², F′ = −2B, B′ = −tB − C and C′ = −2tC, which gives
    the Taylor coefficients. The remainder is the rest of that series, below eps in a short
    window.
    """
    return (_squared_window_1_float32 if is_single(mid) else _squared_window_1_float64)(
        mid, slip, half, offset
    )


@triton.jit
def _squared_window_1_float32(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tl.tensor:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid
    )


@triton.jit
def _squared_window_1_float64(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tl.tensor:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    c17 = -2.0 * half * (mid * c16 + 16.0 * half * c15)
    slope17 = mid * b17 + 17.0 * half * b16 + c17
    b18 = -half * slope17
    c18 = -2.0 * half * (mid * c17 + 17.0 * half * c16)
    slope18 = mid * b18 + 18.0 * half * b17 + c18
    b19 = -half * slope18
    c19 = -2.0 * half * (mid * c18 + 18.0 * half * c17)
    slope19 = mid * b19 + 19.0 * half * b18 + c19
    b20 = -half * slope19
    c20 = -2.0 * half * (mid * c19 + 19.0 * half * c18)
    slope20 = mid * b20 + 20.0 * half * b19 + c20
    b21 = -half * slope20
    c21 = -2.0 * half * (mid * c20 + 20.0 * half * c19)
    slope21 = mid * b21 + 21.0 * half * b20 + c21
    b22 = -half * slope21
    c22 = -2.0 * half * (mid * c21 + 21.0 * half * c20)
    slope22 = mid * b22 + 22.0 * half * b21 + c22
    b23 = -half * slope22
    c23 = -2.0 * half * (mid * c22 + 22.0 * half * c21)
    slope23 = mid * b23 + 23.0 * half * b22 + c23
    b24 = -half * slope23
    c24 = -2.0 * half * (mid * c23 + 23.0 * half * c22)
    slope24 = mid * b24 + 24.0 * half * b23 + c24
    b25 = -half * slope24
    c25 = -2.0 * half * (mid * c24 + 24.0 * half * c23)
    slope25 = mid * b25 + 25.0 * half * b24 + c25
    b26 = -half * slope25
    c26 = -2.0 * half * (mid * c25 + 25.0 * half * c24)
    slope26 = mid * b26 + 26.0 * half * b25 + c26
    b27 = -half * slope26
    c27 = -2.0 * half * (mid * c26 + 26.0 * half * c25)
    slope27 = mid * b27 + 27.0 * half * b26 + c27
    b28 = -half * slope27
    c28 = -2.0 * half * (mid * c27 + 27.0 * half * c26)
    slope28 = mid * b28 + 28.0 * half * b27 + c28
    b29 = -half * slope28
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 3.9145882126782525e-20 * half * b19
        - 7.736340341261368e-23 * half * b21
        - 1.2893900568768947e-25 * half * b23
        - 1.8367379727591092e-28 * half * b25
        - 2.261992577289543e-31 * half * b27
        - 2.432250083107036e-34 * half * b29
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid
    )


@triton.jit
def squared_window_3(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The average of F = Q² − offset · Q over mid ± half, and its derivatives in mid and half.

    With B = φ · (Q − offset/2) and C = φ², F′ = −2B, B′ = −tB − C and C′ = −2tC, which gives
    the Taylor coefficients. The remainder is the rest of that series, below eps in a short
    window.

    Returns average_at, average_mid_at, average_half_at.
    """
    return (_squared_window_3_float32 if is_single(mid) else _squared_window_3_float64)(
        mid, slip, half, offset
    )


@triton.jit
def _squared_window_3_float32(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    c17 = -2.0 * half * (mid * c16 + 16.0 * half * c15)
    slope17 = mid * b17 + 17.0 * half * b16 + c17
    b18 = -half * slope17
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid,
        -0.0003968253968253968 * b6
        - 5.5114638447971785e-06 * b8
        - 5.010421677088344e-08 * b10
        - 3.2118087673643227e-10 * b12
        - 1.5294327463639633e-12 * b14
        - 5.622914508691041e-15 * b16
        - 1.644127049324866e-17 * b18
        - 0.016666666666666666 * b4
        - 0.3333333333333333 * b2
        - 2.0 * b0,
        -4.409171075837743e-05 * b7
        - 5.010421677088344e-07 * b9
        - 3.854170520837187e-09 * b11
        - 2.1412058449095486e-11 * b13
        - 8.996663213905666e-14 * b15
        - 2.9594286887847587e-16 * b17
        - 0.002380952380952381 * b5
        - 0.06666666666666667 * b3
        - 0.6666666666666666 * b1,
    )


@triton.jit
def _squared_window_3_float64(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    c17 = -2.0 * half * (mid * c16 + 16.0 * half * c15)
    slope17 = mid * b17 + 17.0 * half * b16 + c17
    b18 = -half * slope17
    c18 = -2.0 * half * (mid * c17 + 17.0 * half * c16)
    slope18 = mid * b18 + 18.0 * half * b17 + c18
    b19 = -half * slope18
    c19 = -2.0 * half * (mid * c18 + 18.0 * half * c17)
    slope19 = mid * b19 + 19.0 * half * b18 + c19
    b20 = -half * slope19
    c20 = -2.0 * half * (mid * c19 + 19.0 * half * c18)
    slope20 = mid * b20 + 20.0 * half * b19 + c20
    b21 = -half * slope20
    c21 = -2.0 * half * (mid * c20 + 20.0 * half * c19)
    slope21 = mid * b21 + 21.0 * half * b20 + c21
    b22 = -half * slope21
    c22 = -2.0 * half * (mid * c21 + 21.0 * half * c20)
    slope22 = mid * b22 + 22.0 * half * b21 + c22
    b23 = -half * slope22
    c23 = -2.0 * half * (mid * c22 + 22.0 * half * c21)
    slope23 = mid * b23 + 23.0 * half * b22 + c23
    b24 = -half * slope23
    c24 = -2.0 * half * (mid * c23 + 23.0 * half * c22)
    slope24 = mid * b24 + 24.0 * half * b23 + c24
    b25 = -half * slope24
    c25 = -2.0 * half * (mid * c24 + 24.0 * half * c23)
    slope25 = mid * b25 + 25.0 * half * b24 + c25
    b26 = -half * slope25
    c26 = -2.0 * half * (mid * c25 + 25.0 * half * c24)
    slope26 = mid * b26 + 26.0 * half * b25 + c26
    b27 = -half * slope26
    c27 = -2.0 * half * (mid * c26 + 26.0 * half * c25)
    slope27 = mid * b27 + 27.0 * half * b26 + c27
    b28 = -half * slope27
    c28 = -2.0 * half * (mid * c27 + 27.0 * half * c26)
    slope28 = mid * b28 + 28.0 * half * b27 + c28
    b29 = -half * slope28
    c29 = -2.0 * half * (mid * c28 + 28.0 * half * c27)
    slope29 = mid * b29 + 29.0 * half * b28 + c29
    b30 = -half * slope29
    c30 = -2.0 * half * (mid * c29 + 29.0 * half * c28)
    slope30 = mid * b30 + 30.0 * half * b29 + c30
    b31 = -half * slope30
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 3.9145882126782525e-20 * half * b19
        - 7.736340341261368e-23 * half * b21
        - 1.2893900568768947e-25 * half * b23
        - 1.8367379727591092e-28 * half * b25
        - 2.261992577289543e-31 * half * b27
        - 2.432250083107036e-34 * half * b29
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid,
        -0.0003968253968253968 * b6
        - 5.5114638447971785e-06 * b8
        - 5.010421677088344e-08 * b10
        - 3.2118087673643227e-10 * b12
        - 1.5294327463639633e-12 * b14
        - 5.622914508691041e-15 * b16
        - 1.644127049324866e-17 * b18
        - 3.9145882126782525e-20 * b20
        - 7.736340341261368e-23 * b22
        - 1.2893900568768947e-25 * b24
        - 1.8367379727591092e-28 * b26
        - 2.261992577289543e-31 * b28
        - 2.432250083107036e-34 * b30
        - 0.016666666666666666 * b4
        - 0.3333333333333333 * b2
        - 2.0 * b0,
        -4.409171075837743e-05 * b7
        - 5.010421677088344e-07 * b9
        - 3.854170520837187e-09 * b11
        - 2.1412058449095486e-11 * b13
        - 8.996663213905666e-14 * b15
        - 2.9594286887847587e-16 * b17
        - 7.829176425356505e-19 * b19
        - 1.701994875077501e-21 * b21
        - 3.094536136504547e-24 * b23
        - 4.775518729173684e-27 * b25
        - 6.333579216410722e-30 * b27
        - 7.296750249321107e-33 * b29
        - 7.370454797294049e-36 * b31
        - 0.002380952380952381 * b5
        - 0.06666666666666667 * b3
        - 0.6666666666666666 * b1,
    )


@triton.jit
def squared_window_6(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    """The average of F = Q² − offset · Q over mid ± half, and its derivatives in mid and half.

    With B = φ · (Q − offset/2) and C = φ², F′ = −2B, B′ = −tB − C and C′ = −2tC, which gives
    the Taylor coefficients. The remainder is the rest of that series, below eps in a short
    window.

    Returns average_at, average_mid_at, average_half_at, average_mid_mid_at,
    average_mid_half_at, average_half_half_at.
    """
    return (_squared_window_6_float32 if is_single(mid) else _squared_window_6_float64)(
        mid, slip, half, offset
    )


@triton.jit
def _squared_window_6_float32(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    c17 = -2.0 * half * (mid * c16 + 16.0 * half * c15)
    slope17 = mid * b17 + 17.0 * half * b16 + c17
    b18 = -half * slope17
    c18 = -2.0 * half * (mid * c17 + 17.0 * half * c16)
    slope18 = mid * b18 + 18.0 * half * b17 + c18
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid,
        -0.0003968253968253968 * b6
        - 5.5114638447971785e-06 * b8
        - 5.010421677088344e-08 * b10
        - 3.2118087673643227e-10 * b12
        - 1.5294327463639633e-12 * b14
        - 5.622914508691041e-15 * b16
        - 1.644127049324866e-17 * b18
        - 0.016666666666666666 * b4
        - 0.3333333333333333 * b2
        - 2.0 * b0,
        -4.409171075837743e-05 * b7
        - 5.010421677088344e-07 * b9
        - 3.854170520837187e-09 * b11
        - 2.1412058449095486e-11 * b13
        - 8.996663213905666e-14 * b15
        - 2.9594286887847587e-16 * b17
        - 0.002380952380952381 * b5
        - 0.06666666666666667 * b3
        - 0.6666666666666666 * b1,
        0.0003968253968253968 * slope6
        + 5.5114638447971785e-06 * slope8
        + 5.010421677088344e-08 * slope10
        + 3.2118087673643227e-10 * slope12
        + 1.5294327463639633e-12 * slope14
        + 5.622914508691041e-15 * slope16
        + 1.644127049324866e-17 * slope18
        + 0.016666666666666666 * slope4
        + 0.3333333333333333 * slope2
        + 2.0 * slope0,
        4.409171075837743e-05 * slope7
        + 5.010421677088344e-07 * slope9
        + 3.854170520837187e-09 * slope11
        + 2.1412058449095486e-11 * slope13
        + 8.996663213905666e-14 * slope15
        + 2.9594286887847587e-16 * slope17
        + 0.002380952380952381 * slope5
        + 0.06666666666666667 * slope3
        + 0.6666666666666666 * slope1,
        0.00030864197530864197 * slope6
        + 4.509379509379509e-06 * slope8
        + 4.2395875729209064e-08 * slope10
        + 2.783567598382413e-10 * slope12
        + 1.34949948208585e-12 * slope14
        + 5.03102877093409e-15 * slope16
        + 1.4875435208177358e-17 * slope18
        + 0.011904761904761904 * slope4
        + 0.2 * slope2
        + 0.6666666666666666 * slope0,
    )


@triton.jit
def _squared_window_6_float64(
    mid: tl.tensor, slip: tl.tensor, half: tl.tensor, offset: tl.tensor
) -> tuple[tl.tensor, ...]:
    survival_mid, _, hazard_mid, _ = tail_4(mid, slip)
    density = hazard_mid * survival_mid
    b0 = (survival_mid - 0.5 * offset) * density
    c0 = density * density
    slope0 = mid * b0 + c0
    b1 = -half * slope0
    c1 = -2.0 * half * mid * c0
    slope1 = half * b0 + mid * b1 + c1
    b2 = -half * slope1
    c2 = -2.0 * half * (half * c0 + mid * c1)
    slope2 = mid * b2 + 2.0 * half * b1 + c2
    b3 = -half * slope2
    c3 = -2.0 * half * (mid * c2 + 2.0 * half * c1)
    slope3 = mid * b3 + 3.0 * half * b2 + c3
    b4 = -half * slope3
    c4 = -2.0 * half * (mid * c3 + 3.0 * half * c2)
    slope4 = mid * b4 + 4.0 * half * b3 + c4
    b5 = -half * slope4
    c5 = -2.0 * half * (mid * c4 + 4.0 * half * c3)
    slope5 = mid * b5 + 5.0 * half * b4 + c5
    b6 = -half * slope5
    c6 = -2.0 * half * (mid * c5 + 5.0 * half * c4)
    slope6 = mid * b6 + 6.0 * half * b5 + c6
    b7 = -half * slope6
    c7 = -2.0 * half * (mid * c6 + 6.0 * half * c5)
    slope7 = mid * b7 + 7.0 * half * b6 + c7
    b8 = -half * slope7
    c8 = -2.0 * half * (mid * c7 + 7.0 * half * c6)
    slope8 = mid * b8 + 8.0 * half * b7 + c8
    b9 = -half * slope8
    c9 = -2.0 * half * (mid * c8 + 8.0 * half * c7)
    slope9 = mid * b9 + 9.0 * half * b8 + c9
    b10 = -half * slope9
    c10 = -2.0 * half * (mid * c9 + 9.0 * half * c8)
    slope10 = mid * b10 + 10.0 * half * b9 + c10
    b11 = -half * slope10
    c11 = -2.0 * half * (mid * c10 + 10.0 * half * c9)
    slope11 = mid * b11 + 11.0 * half * b10 + c11
    b12 = -half * slope11
    c12 = -2.0 * half * (mid * c11 + 11.0 * half * c10)
    slope12 = mid * b12 + 12.0 * half * b11 + c12
    b13 = -half * slope12
    c13 = -2.0 * half * (mid * c12 + 12.0 * half * c11)
    slope13 = mid * b13 + 13.0 * half * b12 + c13
    b14 = -half * slope13
    c14 = -2.0 * half * (mid * c13 + 13.0 * half * c12)
    slope14 = mid * b14 + 14.0 * half * b13 + c14
    b15 = -half * slope14
    c15 = -2.0 * half * (mid * c14 + 14.0 * half * c13)
    slope15 = mid * b15 + 15.0 * half * b14 + c15
    b16 = -half * slope15
    c16 = -2.0 * half * (mid * c15 + 15.0 * half * c14)
    slope16 = mid * b16 + 16.0 * half * b15 + c16
    b17 = -half * slope16
    c17 = -2.0 * half * (mid * c16 + 16.0 * half * c15)
    slope17 = mid * b17 + 17.0 * half * b16 + c17
    b18 = -half * slope17
    c18 = -2.0 * half * (mid * c17 + 17.0 * half * c16)
    slope18 = mid * b18 + 18.0 * half * b17 + c18
    b19 = -half * slope18
    c19 = -2.0 * half * (mid * c18 + 18.0 * half * c17)
    slope19 = mid * b19 + 19.0 * half * b18 + c19
    b20 = -half * slope19
    c20 = -2.0 * half * (mid * c19 + 19.0 * half * c18)
    slope20 = mid * b20 + 20.0 * half * b19 + c20
    b21 = -half * slope20
    c21 = -2.0 * half * (mid * c20 + 20.0 * half * c19)
    slope21 = mid * b21 + 21.0 * half * b20 + c21
    b22 = -half * slope21
    c22 = -2.0 * half * (mid * c21 + 21.0 * half * c20)
    slope22 = mid * b22 + 22.0 * half * b21 + c22
    b23 = -half * slope22
    c23 = -2.0 * half * (mid * c22 + 22.0 * half * c21)
    slope23 = mid * b23 + 23.0 * half * b22 + c23
    b24 = -half * slope23
    c24 = -2.0 * half * (mid * c23 + 23.0 * half * c22)
    slope24 = mid * b24 + 24.0 * half * b23 + c24
    b25 = -half * slope24
    c25 = -2.0 * half * (mid * c24 + 24.0 * half * c23)
    slope25 = mid * b25 + 25.0 * half * b24 + c25
    b26 = -half * slope25
    c26 = -2.0 * half * (mid * c25 + 25.0 * half * c24)
    slope26 = mid * b26 + 26.0 * half * b25 + c26
    b27 = -half * slope26
    c27 = -2.0 * half * (mid * c26 + 26.0 * half * c25)
    slope27 = mid * b27 + 27.0 * half * b26 + c27
    b28 = -half * slope27
    c28 = -2.0 * half * (mid * c27 + 27.0 * half * c26)
    slope28 = mid * b28 + 28.0 * half * b27 + c28
    b29 = -half * slope28
    c29 = -2.0 * half * (mid * c28 + 28.0 * half * c27)
    slope29 = mid * b29 + 29.0 * half * b28 + c29
    b30 = -half * slope29
    c30 = -2.0 * half * (mid * c29 + 29.0 * half * c28)
    slope30 = mid * b30 + 30.0 * half * b29 + c30
    b31 = -half * slope30
    c31 = -2.0 * half * (mid * c30 + 30.0 * half * c29)
    slope31 = mid * b31 + 31.0 * half * b30 + c31
    return (
        -0.0003968253968253968 * half * b5
        - 5.5114638447971785e-06 * half * b7
        - 5.010421677088344e-08 * half * b9
        - 3.2118087673643227e-10 * half * b11
        - 1.5294327463639633e-12 * half * b13
        - 5.622914508691041e-15 * half * b15
        - 1.644127049324866e-17 * half * b17
        - 3.9145882126782525e-20 * half * b19
        - 7.736340341261368e-23 * half * b21
        - 1.2893900568768947e-25 * half * b23
        - 1.8367379727591092e-28 * half * b25
        - 2.261992577289543e-31 * half * b27
        - 2.432250083107036e-34 * half * b29
        - 0.016666666666666666 * half * b3
        - 0.3333333333333333 * half * b1
        + (survival_mid - offset) * survival_mid,
        -0.0003968253968253968 * b6
        - 5.5114638447971785e-06 * b8
        - 5.010421677088344e-08 * b10
        - 3.2118087673643227e-10 * b12
        - 1.5294327463639633e-12 * b14
        - 5.622914508691041e-15 * b16
        - 1.644127049324866e-17 * b18
        - 3.9145882126782525e-20 * b20
        - 7.736340341261368e-23 * b22
        - 1.2893900568768947e-25 * b24
        - 1.8367379727591092e-28 * b26
        - 2.261992577289543e-31 * b28
        - 2.432250083107036e-34 * b30
        - 0.016666666666666666 * b4
        - 0.3333333333333333 * b2
        - 2.0 * b0,
        -4.409171075837743e-05 * b7
        - 5.010421677088344e-07 * b9
        - 3.854170520837187e-09 * b11
        - 2.1412058449095486e-11 * b13
        - 8.996663213905666e-14 * b15
        - 2.9594286887847587e-16 * b17
        - 7.829176425356505e-19 * b19
        - 1.701994875077501e-21 * b21
        - 3.094536136504547e-24 * b23
        - 4.775518729173684e-27 * b25
        - 6.333579216410722e-30 * b27
        - 7.296750249321107e-33 * b29
        - 7.370454797294049e-36 * b31
        - 0.002380952380952381 * b5
        - 0.06666666666666667 * b3
        - 0.6666666666666666 * b1,
        0.0003968253968253968 * slope6
        + 5.5114638447971785e-06 * slope8
        + 5.010421677088344e-08 * slope10
        + 3.2118087673643227e-10 * slope12
        + 1.5294327463639633e-12 * slope14
        + 5.622914508691041e-15 * slope16
        + 1.644127049324866e-17 * slope18
        + 3.9145882126782525e-20 * slope20
        + 7.736340341261368e-23 * slope22
        + 1.2893900568768947e-25 * slope24
        + 1.8367379727591092e-28 * slope26
        + 2.261992577289543e-31 * slope28
        + 2.432250083107036e-34 * slope30
        + 0.016666666666666666 * slope4
        + 0.3333333333333333 * slope2
        + 2.0 * slope0,
        4.409171075837743e-05 * slope7
        + 5.010421677088344e-07 * slope9
        + 3.854170520837187e-09 * slope11
        + 2.1412058449095486e-11 * slope13
        + 8.996663213905666e-14 * slope15
        + 2.9594286887847587e-16 * slope17
        + 7.829176425356505e-19 * slope19
        + 1.701994875077501e-21 * slope21
        + 3.094536136504547e-24 * slope23
        + 4.775518729173684e-27 * slope25
        + 6.333579216410722e-30 * slope27
        + 7.296750249321107e-33 * slope29
        + 7.370454797294049e-36 * slope31
        + 0.002380952380952381 * slope5
        + 0.06666666666666667 * slope3
        + 0.6666666666666666 * slope1,
        0.00030864197530864197 * slope6
        + 4.509379509379509e-06 * slope8
        + 4.2395875729209064e-08 * slope10
        + 2.783567598382413e-10 * slope12
        + 1.34949948208585e-12 * slope14
        + 5.03102877093409e-15 * slope16
        + 1.4875435208177358e-17 * slope18
        + 3.574189237662752e-20 * slope20
        + 7.117433113960459e-23 * slope22
        + 1.193879682293421e-25 * slope24
        + 1.7100663884308948e-28 * slope26
        + 2.116057572303121e-31 * slope28
        + 2.284840987161155e-34 * slope30
        + 0.011904761904761904 * slope4
        + 0.2 * slope2
        + 0.6666666666666666 * slope0,
    )


@triton.jit
def squared_excess(z: tl.tensor, slip: tl.tensor) -> tl.tensor:
    """∫ Q² from z to ∞, over Q(z)², for z ≥ 0. The closed form cancels to about 1/(2z)."""
    return (_squared_excess_float32 if is_single(z) else _squared_excess_float64)(z, slip)


@triton.jit
def _squared_excess_float32(z: tl.tensor, slip: tl.tensor) -> tl.tensor:
    distance = tl.abs(z)
    return divide(
        polynomial(SQUARED_EXCESS_FLOAT32, 1.0 - divide(8.0, (distance + 4.0))), (distance + 1.0)
    )


@triton.jit
def _squared_excess_float64(z: tl.tensor, slip: tl.tensor) -> tl.tensor:
    distance = tl.abs(z)
    return divide(
        polynomial(SQUARED_EXCESS_FLOAT64, 1.0 - divide(8.0, (distance + 4.0))), (distance + 1.0)
    )


@triton.jit
def atom_entropy_1(u: tl.tensor) -> tl.tensor:
    """G(u) = −Q(u) log Q(u) / φ(u) and its slope. It runs smoothly from 1/|u| to u/2.

    For u < 0 both −log Q and φ underflow, so their common factor Q(|u|) is taken out of a fit.
    """
    return (_atom_entropy_1_float32 if is_single(u) else _atom_entropy_1_float64)(u)


@triton.jit
def _atom_entropy_1_float32(u: tl.tensor) -> tl.tensor:
    distance = tl.abs(u)
    survival_distance, cumulative_hazard_distance, hazard_distance, _ = tail_4(
        distance, full_like(u, 0.0)
    )
    below = u < 0.0
    value = divide(
        tl.where(
            below,
            polynomial(LIKELY_SURPRISAL_FLOAT32, survival_distance),
            cumulative_hazard_distance,
        ),
        hazard_distance,
    )
    return value


@triton.jit
def _atom_entropy_1_float64(u: tl.tensor) -> tl.tensor:
    distance = tl.abs(u)
    survival_distance, cumulative_hazard_distance, hazard_distance, _ = tail_4(
        distance, full_like(u, 0.0)
    )
    below = u < 0.0
    value = divide(
        tl.where(
            below,
            polynomial(LIKELY_SURPRISAL_FLOAT64, survival_distance),
            cumulative_hazard_distance,
        ),
        hazard_distance,
    )
    return value


@triton.jit
def atom_entropy_2(u: tl.tensor) -> tuple[tl.tensor, ...]:
    """G(u) = −Q(u) log Q(u) / φ(u) and its slope. It runs smoothly from 1/|u| to u/2.

    For u < 0 both −log Q and φ underflow, so their common factor Q(|u|) is taken out of a fit.

    Returns atom_entropy, atom_entropy_slope.
    """
    return (_atom_entropy_2_float32 if is_single(u) else _atom_entropy_2_float64)(u)


@triton.jit
def _atom_entropy_2_float32(u: tl.tensor) -> tuple[tl.tensor, ...]:
    distance = tl.abs(u)
    survival_distance, cumulative_hazard_distance, hazard_distance, excess1_distance = tail_4(
        distance, full_like(u, 0.0)
    )
    below = u < 0.0
    value = divide(
        tl.where(
            below,
            polynomial(LIKELY_SURPRISAL_FLOAT32, survival_distance),
            cumulative_hazard_distance,
        ),
        hazard_distance,
    )
    overshoot = tl.where(
        below,
        divide(hazard_distance * survival_distance, (1.0 - survival_distance)) - u,
        excess1_distance,
    )
    return value, 1.0 - overshoot * value


@triton.jit
def _atom_entropy_2_float64(u: tl.tensor) -> tuple[tl.tensor, ...]:
    distance = tl.abs(u)
    survival_distance, cumulative_hazard_distance, hazard_distance, excess1_distance = tail_4(
        distance, full_like(u, 0.0)
    )
    below = u < 0.0
    value = divide(
        tl.where(
            below,
            polynomial(LIKELY_SURPRISAL_FLOAT64, survival_distance),
            cumulative_hazard_distance,
        ),
        hazard_distance,
    )
    overshoot = tl.where(
        below,
        divide(hazard_distance * survival_distance, (1.0 - survival_distance)) - u,
        excess1_distance,
    )
    return value, 1.0 - overshoot * value

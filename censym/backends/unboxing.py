"""The forms in which Python hands a column of rows to a compiled loop.

On few rows, making an array of each number and tensor would take longer than the loop does. So a
column may be a one-dimensional array, a number that stands for every row, or a span: the address,
length and step of rows that the caller keeps alive. One compiled loop takes them all.
"""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import NativeValue, models, register_model, unbox


class Column(types.Array):
    def __init__(self, dtype: Any) -> None:
        super().__init__(dtype, 1, "A", readonly=True, name=f"column({dtype})")


register_model(Column)(models.ArrayModel)


@unbox(Column)
def _as_array(kind: Column, given: Any, c: Any) -> NativeValue:
    builder, array = c.builder, c.context.make_array(kind)(c.context, c.builder)
    itemsize = cgutils.intp_t(c.context.get_abi_sizeof(array.data.type.pointee))

    def has_type(name: str) -> Any:
        return builder.icmp_unsigned("==", c.pyapi.get_type(given), c.pyapi.get_c_object(name))

    def point_at(data: Any, length: Any, step: Any) -> None:
        array.data, array.nitems, array.itemsize = data, length, itemsize
        array.shape = cgutils.pack_array(builder, [length])
        array.strides = cgutils.pack_array(builder, [builder.mul(step, itemsize)])

    is_number = builder.or_(has_type("PyFloat_Type"), has_type("PyLong_Type"))
    with builder.if_else(is_number) as (if_number, otherwise):
        with if_number:
            number = c.pyapi.float_as_double(given)
            number = c.context.cast(builder, number, types.float64, kind.dtype)
            data = cgutils.alloca_once(builder, array.data.type.pointee)
            c.context.pack_value(builder, kind.dtype, number, data)
            point_at(data, cgutils.intp_t(1), cgutils.intp_t(0))
        with otherwise, builder.if_else(has_type("PyTuple_Type")) as (if_span, if_array):
            with if_span:
                items = (c.pyapi.tuple_getitem(given, k) for k in range(3))
                address, length, step = map(c.pyapi.number_as_ssize_t, items)
                point_at(builder.inttoptr(address, array.data.type), length, step)
            with if_array:
                array._setvalue(c.unbox(types.Array(kind.dtype, 1, "A"), given).value)
    return NativeValue(array._getvalue(), is_error=c.pyapi.c_api_error())

"""Works out what the parameters of someone else's function mean."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from censym.reference.quantities import lookup

from .convention import Convention, standard_name, vocabulary

Arguments = Sequence[str] | Mapping[str, str] | None
Arrays = dict[str, Any]


def bind(
    name: str, function: Callable[..., Any], arguments: Arguments
) -> tuple[Convention, Callable[[Arrays], Any]]:
    """The function's convention, and the function as one of a dict of inputs."""
    if isinstance(arguments, str):
        raise TypeError(f"arguments must be a sequence of names or a mapping, got {arguments!r}")
    keywords: dict[str, str] = {}
    if arguments is None or isinstance(arguments, Mapping):
        positional, keywords = _match_parameters(name, function, arguments or {})
    else:
        positional = [standard_name(argument) for argument in arguments]

    def call(inputs: Arrays) -> Any:
        named = {theirs: inputs[ours] for theirs, ours in keywords.items()}
        return function(*(inputs[ours] for ours in positional), **named)

    return Convention.of(name, [*positional, *keywords.values()]), call


def _match_parameters(
    name: str, function: Callable[..., Any], renames: Mapping[str, str]
) -> tuple[list[str], dict[str, str]]:
    """Parameters go by name. A required one with an unknown name goes by its position."""
    quantity = lookup(name)
    known = vocabulary(quantity)
    if (torch := sys.modules.get("torch")) and isinstance(function, torch.nn.Module):
        function = function.forward  # a module's own signature is (*args, **kwargs)
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # compiled code need not have a signature
        parameters = []
    takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters)
    takes_more = not parameters or any(p.kind is p.VAR_POSITIONAL for p in parameters)
    parameters = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    meanings = {p.name: standard_name(p.name) for p in parameters if standard_name(p.name) in known}
    for theirs, ours in renames.items():
        if not takes_any and theirs not in (p.name for p in parameters):
            raise ValueError(f"the function has no parameter {theirs!r}")
        meanings[theirs] = standard_name(ours)
    taken = {known.get(meaning) for meaning in meanings.values()}
    for index, parameter in enumerate(parameters):
        if parameter.name not in meanings and parameter.default is parameter.empty:
            if index >= len(quantity.arguments) or quantity.arguments[index] in taken:
                raise ValueError(
                    f"cannot tell what the parameter {parameter.name!r} means; "
                    f"map it to one of {', '.join(known)}"
                )
            meanings[parameter.name] = quantity.arguments[index]
    if takes_more and not renames:  # *args takes the rest, so everything goes in order
        ordered = [meanings[p.name] for p in parameters if p.name in meanings]
        return [*ordered, *quantity.arguments[len(ordered) :]], {}
    unnamed = [p.name for p in parameters if p.kind is p.POSITIONAL_ONLY and p.name in meanings]
    return [meanings.pop(theirs) for theirs in unnamed], meanings

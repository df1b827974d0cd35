"""Numba's code for every entry, as one WebAssembly object file. `kernels` runs this as a program.

Each entry is exported under its dotted name, and takes the address of a block of int64. That holds
its arguments as Numba flattens them: an array is two null pointers, its size, item size, address,
shape and strides. The results replace the first words, and it returns how many, or -1 on an error.
"""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm  # type: ignore[import-untyped]
from numba.core import types
from numba.core.dispatcher import Dispatcher

from ... import advice
from ...kernel import intrinsics

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+mutable-globals"
_COMPILED = tuple(f"harp_solitaire.{name}." for name in ("kernel", "solver", "coach"))


def _wide_product(builder: Any, word: Any, factor: int) -> tuple[Any, Any]:
    """`intrinsics.wide_product` from 32-bit halves. LLVM would call a slow library function."""
    number, mask = word.type, 0xFFFFFFFF

    def halves(value: Any) -> tuple[Any, Any]:
        return builder.and_(value, number(mask)), builder.lshr(value, number(32))

    low, high = halves(word)
    factor_low, factor_high = number(factor & mask), number(factor >> 32)
    _, carry = halves(builder.mul(low, factor_low))
    middle, first = halves(builder.add(builder.mul(high, factor_low), carry))
    _, second = halves(builder.add(builder.mul(low, factor_high), middle))
    upper = builder.add(builder.mul(high, factor_high), builder.add(first, second))
    return builder.mul(word, number(factor)), upper


def _entries() -> dict[str, Any]:
    """Every entry that advice calls, compiled for the arguments that it is called with."""
    advice.warm_up()
    found = {}
    for name in sorted(sys.modules):
        for value in vars(import_module(name)).values() if name.startswith(_COMPILED) else ():
            if isinstance(value, Dispatcher) and "no_cpython_wrapper" not in value.targetoptions:
                function: Any = value.py_func
                (found[f"{function.__module__}.{function.__name__}"],) = value.overloads.values()
    return found


def _wrapper(name: str, function: Any, result: Any) -> str:
    """The exported function, in LLVM's assembly."""
    kinds = [str(argument.type) for argument in function.arguments][2:]
    count = 0 if result == types.none else len(result) if isinstance(result, types.UniTuple) else 1
    lines = [
        f'declare i32 @"{function.name}"(ptr, ptr, {", ".join(kinds)})',
        f'define i32 @"{name}"(ptr %block) {{',
        "%error = alloca ptr",
    ]
    for place, kind in enumerate(kinds):  # Memory is little-endian, so a pointer can be read so.
        lines.append(f"%at{place} = getelementptr i64, ptr %block, i32 {place}")
        lines.append(f"%value{place} = load {kind}, ptr %at{place}")
    values = ", ".join(f"{kind} %value{place}" for place, kind in enumerate(kinds))
    lines += [
        f'%status = call i32 @"{function.name}"(ptr %block, ptr %error, {values})',
        "%failed = icmp sgt i32 %status, 0",
        f"%count = select i1 %failed, i32 -1, i32 {count}",
        "ret i32 %count",
        "}",
    ]
    return "\n".join(lines)


def _module(name: str, entry: Any, machine: Any) -> Any:
    def parse(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
        return module

    module = parse(entry.library.get_llvm_str())
    function = module.get_function(entry.fndesc.llvm_func_name)
    module.link_in(parse(_wrapper(name, function, entry.signature.return_type)))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != name:
            value.linkage = "internal"
    return module


def object_file() -> bytes:
    intrinsics.wide_product = _wide_product
    entries = _entries()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module, *others = (_module(name, entry, machine) for name, entry in entries.items())
    for other in others:
        module.link_in(other)
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    module.verify()
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(object_file())

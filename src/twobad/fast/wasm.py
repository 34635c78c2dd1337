"""Compiles the exported kernels to WebAssembly, by giving the code that Numba writes a different target."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.extending import intrinsic

from twobad.fast.exports import EXPORTS
from twobad.fast.jit import subroutine, types

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+sign-ext,+nontrapping-fptoint,+bulk-memory"
STACK = 1 << 18

# Numba's allocator: blocks are cut from one heap, which is emptied when the last of them is freed. A block
# begins with the fields of a MemInfo up to its data, which follow at byte 64.
RUNTIME = """
@heap = internal global [262144 x i8] zeroinitializer, align 64
@used = internal global i64 0
@blocks = internal global i32 0
define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {
  %start = load i64, ptr @used
  %padded = add i64 %size, 127
  %whole = and i64 %padded, -64
  %end = add i64 %start, %whole
  %fits = icmp ule i64 %end, 262144
  br i1 %fits, label %cut, label %full
cut:
  store i64 %end, ptr @used
  %blocks = load i32, ptr @blocks
  %more = add i32 %blocks, 1
  store i32 %more, ptr @blocks
  %block = getelementptr i8, ptr @heap, i64 %start
  %data = getelementptr i8, ptr %block, i32 64
  %info = insertvalue { i64, ptr, ptr, ptr } { i64 1, ptr null, ptr null, ptr null }, ptr %data, 3
  store { i64, ptr, ptr, ptr } %info, ptr %block
  ret ptr %block
full:
  call void @llvm.trap()
  unreachable
}
define void @NRT_MemInfo_call_dtor(ptr %block) {
  %blocks = load i32, ptr @blocks
  %fewer = sub i32 %blocks, 1
  store i32 %fewer, ptr @blocks
  %last = icmp eq i32 %fewer, 0
  %used = load i64, ptr @used
  %left = select i1 %last, i64 0, i64 %used
  store i64 %left, ptr @used
  ret void
}
"""

# Changes to Numba's code, as patterns and their replacements.
REWRITES = (
    # There is no interpreter to raise an exception in, so the helpers for that become traps.
    (
        r"^declare (.* @(?:Py|NRT_Free|numba_(?:gil|unpickle|do_raise|runtime_build_exc)).*)$",
        r"define internal \1 { call void @llvm.trap() unreachable }",
    ),
    (r"^(@Py\w+) = external global i8", r"\1 = internal global i8 0"),
    (r"= common ", "= internal "),
    (r"\bnoinline\b", "nounwind"),
    (r"call (?:fastcc )?<4 x i32> @twobad\.dot[.\d]*\(", "call <4 x i32> @llvm.wasm.dot("),
)


def build(folder: Path) -> bytes:
    """The module. Numba must have started with NUMBA_OPT=0, or 64-bit offsets are already in its code."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="static", codemodel="small"
    )
    module, names = _retargeted(RUNTIME, machine), []
    for group, kernels in EXPORTS.items():
        for kernel, signature in kernels.items():
            names.append(f"{group}.{kernel.__name__}")
            module.link_in(_retargeted(_entry(names[-1], kernel, signature), machine))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in names:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    tuning.loop_unrolling = False  # it would add half to the size, and no speed
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    (folder / "kernels.o").write_bytes(machine.emit_object(module))
    # The linker refuses a kernel that calls a C function, such as `exp`, and names it.
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", "--no-entry", "--strip-all", "--stack-first"]
    linker += ["--compress-relocations", "-z", f"stack-size={STACK}", *[f"--export={name}" for name in names]]
    subprocess.run([*linker, "kernels.o", "-o", "kernels.wasm"], cwd=folder, check=True)
    return (folder / "kernels.wasm").read_bytes()


def _retargeted(code: str, machine: Any) -> Any:
    for pattern, replacement in REWRITES:
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    module = llvm.parse_assembly(code)
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module


def _entry(name: str, kernel: Callable[..., Any], signature: tuple[Any, ...]) -> str:
    """The code of a function of this name, which runs the kernel on the arguments at an address."""
    unpack, kernel = _unpacker(types.Tuple(signature)), subroutine(kernel)

    def entry(address: Any) -> Any:
        result = kernel(*unpack(address))
        return 0 if result is None else result

    entry.__qualname__ = name
    compiled = numba.cfunc(types.int32(types.CPointer(types.int64)), error_model="numpy")(entry)
    return str(compiled.inspect_llvm().replace(f"@{compiled.native_name}(", f"@{name}("))


def _unpacker(whole: Any) -> Any:
    """Reads arguments as `Instance.call` writes them."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        places = count()

        def read(kind: Any) -> Any:
            if isinstance(kind, types.BaseTuple):
                return context.make_tuple(builder, kind, [read(part) for part in kind])
            number = builder.load(
                builder.gep(arguments[0], [context.get_constant(types.int32, next(places))])
            )
            if not isinstance(kind, types.Array):
                return context.cast(builder, number, types.int64, kind)
            shape, made = (
                [read(types.int64) for _ in range(kind.ndim)],
                context.make_array(kind)(context, builder),
            )
            strides = [context.get_constant(types.intp, kind.dtype.bitwidth // 8)]
            for length in shape[:0:-1]:
                strides.insert(0, builder.mul(strides[0], length))
            data = builder.inttoptr(number, made.data.type)
            context.populate_array(
                made, data=data, shape=shape, strides=strides, itemsize=strides[-1], meminfo=None
            )
            return made._getvalue()

        return read(whole)

    def typed(context: Any, address: Any) -> Any:
        return whole(address), emit

    return intrinsic(typed)

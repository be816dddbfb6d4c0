"""A folder of cases and plain .m files, with which somebody who has MATLAB makes a recording."""

import shutil
from itertools import islice
from pathlib import Path

from matparity.errors import InvalidArgument
from matparity.harness.recording import describe_cases, first_nudges
from matparity.harness.recording_file import FORMAT, column
from matparity.harness.subject import Plan, Subject, generate, read_contract
from matparity.mcode.program import load_program
from matparity.octave import codec
from matparity.octave.session import Job
from matparity.octave.staging import stage
from matparity.octave.standin_path import RUNTIME, copy_standins

DRIVER = "record_cases.m"
RECORDING = "recording.mat"
_SUPPORT = ("mp_classes", "mp_input", "mp_pack", "mp_record", "mp_run_cases", "mp_run_script", "mp_unpack")
_NUDGES = range(12)


def export(subject: Subject, plan: Plan, folder: Path) -> None:
    from scipy.io import savemat

    plan.validate()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InvalidArgument(f"{folder} is not empty; name a new folder, so that nothing is replaced")
    program = load_program(subject.reference, subject.encoding)
    contract = read_contract(subject, program, generates=True)
    cases = list(islice(generate(subject, contract, plan), plan.examples))
    calls = cases + first_nudges(contract, cases, _NUDGES)
    staged = stage(program, contract.inputs if contract.is_script else (), known=None)
    job = Job(staged, contract.outputs, plan.timeout).description(
        [contract.to_octave(case.values) for case in calls], [case.seed for case in calls]
    )
    parts = describe_cases(contract, (), plan.examples, cases, [(case.number, case.nudge) for case in calls])
    parts["job"] = codec.pack([job | {"code": staged.digest}])
    try:
        staged.write(folder / staged.digest)
        for name, path in program.data_files().items():
            (folder / staged.digest / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / staged.digest / name)
        (folder / "support").mkdir()
        for name in _SUPPORT:
            shutil.copyfile(RUNTIME / f"{name}.m", folder / "support" / f"{name}.m")
        copy_standins(folder / "support" / "octave_only")
        shutil.copyfile(RUNTIME / "driver" / DRIVER, folder / DRIVER)
        variables = {"format": float(FORMAT)} | {name: column(part) for name, part in parts.items()}
        savemat(folder / "cases.mat", variables, do_compression=True)
    except OSError as error:
        raise InvalidArgument(f"cannot write {folder}: {error.strerror}") from None

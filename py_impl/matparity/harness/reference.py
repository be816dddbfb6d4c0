"""The MATLAB side of a check."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from matparity.errors import MatparityError
from matparity.harness.cases import Case
from matparity.harness.contract import Contract
from matparity.octave.outcome import Outcome
from matparity.octave.session import Job, OctaveFault, shared_session
from matparity.octave.staging import Instrument, stage

Pending = Callable[[], Sequence[Outcome | None]]


class CannotRun(MatparityError):
    """The reference failed in a way that says nothing about the port."""

    def __init__(self, message: str, case: Case) -> None:
        super().__init__(message)
        self.case = case


class Reference(Protocol):
    engine: str

    def submit(self, cases: Sequence[Case]) -> Pending:
        """Start on `cases`. An outcome is None where a recording does not hold it."""


class LiveReference:
    def __init__(
        self, contract: Contract, timeout: float, answers: tuple[Any, ...], instrument: Instrument | None = None
    ) -> None:
        self.contract = contract
        session = shared_session()
        self.engine = session.engine
        inputs = contract.inputs if contract.is_script else ()
        staged = stage(contract.program, inputs, known=session.known, instrument=instrument)
        self.job = Job(staged, contract.outputs, timeout, answers)

    def submit(self, cases: Sequence[Case]) -> Callable[[], list[Outcome]]:
        calls = [self.contract.to_octave(case.values) for case in cases]
        if len(set(map(len, calls))) != 1:
            return lambda: [outcome for case in cases for outcome in self.submit([case])()]
        wait = shared_session(self.job.staged).submit(self.job, calls, [case.seed for case in cases])

        def outcomes() -> list[Outcome]:
            try:
                return wait()
            except OctaveFault as fault:
                raise CannotRun(f"{self.contract.program.main.path.name} {fault}", cases[fault.index]) from None

        return outcomes

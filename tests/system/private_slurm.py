"""A real one-node Slurm for the tests: the caller's own daemons, on loopback, with every file in one folder.

A test module gets it with `from private_slurm import slurm`, and passes `env=slurm.env` to what it runs.
"""

import contextlib
import getpass
import ipaddress
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

SEARCH_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])

SETTINGS = """
ClusterName=skd
SlurmctldHost={host}({address})
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/controller
SlurmdSpoolDir={folder}/node
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/pgid
TaskPlugin=task/none
KillWait=5
MaxArraySize={max_array_size}
MaxJobCount={max_job_count}
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,sched_min_interval=0,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName={host} NodeAddr={address} CPUs={cpus} RealMemory=64000
PartitionName={partition} Nodes={host} Default=YES MaxTime=1-0 State=UP
"""


def wait_until(condition, what, seconds=300):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)


def unused_ports(address):
    with socket.create_server((address, 0)) as first, socket.create_server((address, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


class Cluster:
    partition = "short"
    cpus = 8  # as advertised, whatever the machine has
    max_array_size = 4  # small, so that a small campaign exceeds it
    max_job_count = 200

    def __init__(self, folder):
        self.folder = folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SLURM_", "SBATCH_"))}
        self.env = {**inherited, "PATH": SEARCH_PATH, "SLURM_CONF": str(folder / "slurm.conf")}

    def run(self, *words, check=True, **options):
        """The output of one of Slurm's commands."""
        done = subprocess.run(list(map(str, words)), env=self.env, capture_output=True, text=True, check=False, **options)
        assert done.returncode == 0 or not check, f"{words} failed: {done.stderr}"
        return done.stdout

    def queue(self):
        """The ID of every waiting or running job and array task."""
        return self.run("squeue", "--noheader", "--array", "--format=%i").split()

    def wait_until_empty(self):
        wait_until(lambda: not self.queue(), "the queue to empty")

    def cancel_all(self):
        self.run("scancel", f"--partition={self.partition}")
        self.wait_until_empty()

    @contextlib.contextmanager
    def daemon(self, name, *arguments):
        with (self.folder / f"{name}.log").open("w") as log:
            process = subprocess.Popen([name, *arguments], env=self.env, stdout=log, stderr=log)
        try:
            yield
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()  # slurmd waits for ever for a job that is stuck
            process.wait()

    def configure(self):
        # The daemons listen where the host's name points, whatever the settings say.
        address = socket.gethostbyname(socket.gethostname())
        if not ipaddress.ip_address(address).is_loopback:
            pytest.skip(f"Slurm would listen on {address}, which is not loopback")
        settings = SETTINGS.format(
            **vars(Cluster),
            folder=self.folder,
            host=socket.gethostname().split(".")[0],
            address=address,
            ports=unused_ports(address),
            user=getpass.getuser(),
        )
        Path(self.env["SLURM_CONF"]).write_text(settings)

    @contextlib.contextmanager
    def running(self):
        self.configure()
        self.folder.chmod(0o755)  # munged wants its socket within everyone's reach
        files = {"key-file": "key", "socket": "socket", "pid-file": "pid", "seed-file": "seed"}
        munge_flags = [f"--{flag}={self.folder}/munge.{name}" for flag, name in files.items()]
        self.run("mungekey", f"--keyfile={self.folder}/munge.key")
        with self.daemon("munged", "--foreground", *munge_flags):
            wait_until((self.folder / "munge.socket").exists, "munged", seconds=60)
            with self.daemon("slurmctld", "-D", "-i"), self.daemon("slurmd", "-D"):
                wait_until(lambda: self.run("sinfo", "-h", "-o%t", check=False) == "idle\n", "the node", seconds=60)
                try:
                    yield self
                finally:
                    self.cancel_all()  # jobs would outlive their daemon


@pytest.fixture(scope="session")
def slurm():
    for program in ("munged", "slurmctld", "slurmd"):
        if not shutil.which(program, path=SEARCH_PATH):
            pytest.skip(f"{program} is not installed")
    # Not under pytest's folder, which is private, and too long a path for a socket.
    with tempfile.TemporaryDirectory(prefix="skd-slurm-") as folder, Cluster(Path(folder)).running() as cluster:
        yield cluster

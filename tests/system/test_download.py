"""instances/download.sh, against a server on this machine."""

import functools
import hashlib
import http.server
import os
import shutil
import subprocess
import threading

import pytest


def set_hash(files):
    lines = "".join(f"{hashlib.sha256(text.encode()).hexdigest()}  {name}\n" for name, text in sorted(files.items()))
    return hashlib.sha256(lines.encode()).hexdigest()


class Mirror:
    """Serves the sets `tables` and `tours` from one tar.gz, and `roads` from a zip."""

    SETS = {"tables": {"C101.txt": "c", "r101.txt": "r"}, "tours": {"a.tsp": "a"}, "roads": {"Specs.dat": "s"}}

    def __init__(self, script, folder, url):
        self.script, self.folder, self.url = script, folder, url
        self.output = folder / "my benchmarks"
        self.publish(self.SETS)
        sources = {"tables": "all.tar.gz\ttables/*", "tours": "all.tar.gz\ttours/*.tsp", "roads": "all.zip\t*/roads/*.dat"}
        rows = [f"{name}\t{sources[name]}\t{set_hash(files)}\n" for name, files in self.SETS.items()]
        (folder / "list.tsv").write_text("# remark\n" + "".join(rows))

    def publish(self, sets):
        for name, files in sets.items():
            (self.folder / "top" / name).mkdir(parents=True, exist_ok=True)
            for file, text in files.items():
                (self.folder / "top" / name / file).write_text(text)
        for kind in ("gztar", "zip"):
            shutil.make_archive(self.folder / "all", kind, self.folder, "top")

    def download(self, *sets, code=0):
        settings = {"SKD_BENCHMARK_SERVER": self.url, "SKD_BENCHMARK_LIST": self.folder / "list.tsv", "no_proxy": "*"}
        command = [self.script, self.output, *sets]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, check=False)
        assert done.returncode == code, done.stderr
        return done.stderr

    def downloaded(self):
        return {part.name: {file.name: file.read_text() for file in part.glob("[!.]*")} for part in self.output.iterdir()}


@pytest.fixture
def mirror(root, tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield Mirror(root / "instances" / "download.sh", tmp_path, f"http://127.0.0.1:{server.server_port}")
        finally:
            server.shutdown()


def test_downloads_the_named_sets_or_all(mirror):
    mirror.download("tours")
    assert mirror.downloaded() == {"tours": Mirror.SETS["tours"]}
    mirror.download()
    assert mirror.downloaded() == Mirror.SETS


def test_downloads_again_only_what_is_missing(mirror):
    mirror.download()
    (mirror.folder / "all.zip").unlink()
    (mirror.output / "tables" / "C101.txt").unlink()
    mirror.download()
    assert mirror.downloaded() == Mirror.SETS


def test_keeps_nothing_with_a_wrong_hash(mirror):
    mirror.publish({"tables": {"C101.txt": "altered"}})
    assert "does not have the hash" in mirror.download("tables", code=3)
    assert mirror.downloaded() == {}


def test_keeps_an_edited_file(mirror):
    mirror.download()
    (mirror.output / "tours" / "a.tsp").write_text("mine")
    assert "a.tsp differs" in mirror.download(code=5)
    assert mirror.downloaded()["tours"] == {"a.tsp": "mine"}


def test_names_what_fails(mirror):
    assert "the sets are: tables tours roads" in mirror.download("tour", code=2)
    (mirror.folder / "all.zip").write_text("cut short")
    assert "cannot unpack" in mirror.download("roads", code=3)
    (mirror.folder / "all.zip").unlink()
    assert f"cannot download {mirror.url}/all.zip" in mirror.download("roads", code=3)
    assert mirror.downloaded() == {}

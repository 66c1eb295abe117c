import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_every_public_name_exists():
    listed = re.findall(
        r"^\| `(engine[\w.]+)` \| (.*) \|$",
        read("docs/contributors/architecture.md").split("Public names")[1],
        re.M,
    )
    assert len(listed) >= 9
    for module, names in listed:
        assert set(re.findall(r"\w+", names)) <= set(vars(import_module(module)))


def test_every_link_leads_somewhere():
    for page in *ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"):
        for target, heading in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", read(page)):
            assert (page.parent / target).is_file(), (page.name, target)
            if heading:
                anchored = re.sub(r"[^\w\s#-]", "", read(page.parent / target).lower()).replace("-", " ")
                assert f"# {heading.replace('-', ' ')}\n" in anchored, (page.name, heading)


def test_the_backup_command_runs_where_and_as_whom_the_service_does():
    unit = dict(re.findall(r"^(\w+)=(\S+)", read("docs/hosts/holdem.service"), re.M))
    command = "cd {WorkingDirectory} && runuser -u {User} -- {ExecStart} backup".format(**unit)
    assert command in read("docs/hosts/hosting.md")


def test_the_service_is_installed_with_the_postgres_driver_and_has_a_home_that_it_can_read():
    unit = read("docs/hosts/holdem.service")
    assert re.search(r"\bHOME=(\S+)", unit)[1] == re.search(r"WorkingDirectory=(\S+)", unit)[1]
    assert "/opt/holdem/bin/pip install -c constraints.txt '.[postgres]'" in read("docs/hosts/hosting.md")

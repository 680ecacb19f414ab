"""`make install`, the Debian package, and `Ink` as another package's dependency."""

import os
import re
import shutil
import subprocess

import pytest
from command_line import ROOT, succeed

INSTALLED = {
    "bin/nibline",
    "libexec/nibline/open-touchpad",
    "share/applications/nibline.desktop",
    "share/applications/zz-nibline-sign.desktop",
    "share/bash-completion/completions/nibline",
    "share/icons/hicolor/scalable/apps/nibline.svg",
    *(f"share/locale/{path.stem}/LC_MESSAGES/nibline.mo" for path in ROOT.glob("po/*.po")),
    "share/man/man1/nibline.1",
    "share/metainfo/org.example.nibline.metainfo.xml",
    "share/mime/packages/nibline.xml",
    "share/nibline/flourish.csv",
    "share/nibline/moving_average.py",
    "share/polkit-1/actions/org.example.nibline.policy",
}


def call(*command, **options):
    """Everything that a successful command prints."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def make(*arguments):
    return call("make", "-C", ROOT, *arguments)


def release(folder):
    """Makes `folder` a repository with the tag 1.0.0, whatever the user's git settings."""
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in ["init", "add .", "commit -m Release", "tag 1.0.0"]:
        call(*git, *step.split(), env={"PATH": os.environ["PATH"]})


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def prefix(tmp_path):
    """A live install, with the desktop's caches."""
    make("install", f"PREFIX={tmp_path}/usr")
    return tmp_path / "usr"


def test_install_honours_prefix_and_destdir(tmp_path):
    place = [f"DESTDIR={tmp_path}/a stage", "PREFIX=/opt/ink"]
    make("install", *place)
    assert files(tmp_path) == {f"a stage/opt/ink/{name}" for name in INSTALLED}
    make("uninstall", *place)
    assert files(tmp_path) == set()


def test_uninstall_leaves_only_what_others_installed(prefix):
    (prefix / "bin/other").touch()
    make("uninstall", f"PREFIX={prefix}")
    assert files(prefix) == {"bin/other"}


def test_the_installed_program_needs_neither_swift_nor_the_checkout(prefix):
    program, sample = prefix / "bin/nibline", prefix / "share/nibline/flourish.csv"
    assert not re.search("swift|Foundation|dispatch", call("readelf", "--dynamic", program))
    succeed("convert", sample, "-o", "ink.png", program=program, cwd=prefix)
    assert (prefix / "ink.png").read_bytes().startswith(b"\x89PNG")


def test_the_desktop_knows_a_drawing_and_keeps_its_pdf_viewer(prefix):
    share = prefix / "share"
    call("desktop-file-validate", *share.glob("applications/*.desktop"))
    validate = ["appstreamcli", "validate", "--no-net", *share.glob("metainfo/*")]
    report = subprocess.run(validate, capture_output=True, text=True)
    # The project has no home page to name, which AppStream 1.0 warns of.
    problems = re.findall(r"(?m)^[EW]: \S+ (\S+)", report.stdout)
    assert report.returncode == 0 or problems == ["url-homepage-missing"], report.stdout
    (share / "applications/org.pwmt.viewer.desktop").write_text(
        "[Desktop Entry]\nType=Application\nName=Viewer\nExec=true %f\nMimeType=application/pdf;\n"
    )
    call("update-desktop-database", share / "applications")
    desktop = {"PATH": f"{prefix}/bin:{os.defpath}", "HOME": prefix, "XDG_DATA_DIRS": share}

    drawing = prefix / "no extension"
    succeed("convert", share / "nibline/flourish.csv", "-o", drawing, "--format", "nibline")
    kind = "application/x-nibline"
    assert kind in call("gio", "info", "-a", "standard::content-type", drawing, env=desktop)
    assert call("gio", "mime", kind, env=desktop).splitlines()[0].endswith(" nibline.desktop")
    default, *others = call("gio", "mime", "application/pdf", env=desktop).splitlines()
    assert default.endswith(" org.pwmt.viewer.desktop")
    assert "\tzz-nibline-sign.desktop" in others


def test_the_debian_package(tmp_path):
    # Profiling for the link order takes a minute, and changes nothing that is checked here.
    make("deb", "--assume-old=.build/link-order.txt.done")
    version = succeed("--version").decode().split()[1]
    architecture = call("dpkg", "--print-architecture").strip()
    package = ROOT / f".build/nibline_{version}_{architecture}.deb"
    assert package.stat().st_size < 8_000_000
    depends = call("dpkg-deb", "--field", package, "Depends")
    assert {"libcairo2", "poppler-utils", "fonts-inter"} <= set(re.split(r"[\s,]+", depends))
    # Debian 12, Debian 13 and Ubuntu each have only one of these, so none may be needed alone.
    choices = [set(item.split(" | ")) for item in depends.strip().split(", ")]
    for names in {"libqpdf29", "libqpdf30"}, {"libjpeg62-turbo", "libjpeg-turbo8"}:
        (needed,) = (item for item in choices if any(n in "".join(item) for n in names))
        assert needed >= names
    call("dpkg-deb", "--extract", package, tmp_path)
    assert {name.removesuffix(".gz") for name in files(tmp_path / "usr")} > INSTALLED
    call("lintian", "--fail-on", "error", package)


def test_another_package_runs_the_readme_example(tmp_path):
    # A repository of the working tree, so that uncommitted changes are tested too.
    library = tmp_path / "nibline"
    shutil.copytree(ROOT, library, ignore=shutil.ignore_patterns(".*"))
    release(library)

    user = tmp_path / "user"
    (user / "Sources").mkdir(parents=True)
    example = re.search(r"```swift\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
    (user / "Sources/main.swift").write_text(example)
    (user / "Package.swift").write_text(
        f"""// swift-tools-version: 6.0
        import PackageDescription
        let ink = Target.Dependency.product(name: "Ink", package: "nibline")
        let package = Package(
          name: "User", dependencies: [.package(url: "{library.as_uri()}", from: "1.0.0")],
          targets: [.executableTarget(name: "User", dependencies: [ink], path: "Sources")])
        """
    )
    assert "warning" not in call("swift", "build", "--cache-path", tmp_path / "cache", cwd=user)
    program = user / ".build/debug/User"
    assert not re.search("X11|cairo|Foundation", call("readelf", "--dynamic", program))
    assert len(call(program).splitlines()) > 4


def test_api_check_finds_public_breaks_and_no_others(tmp_path):
    source = tmp_path / "Sources/Core/Ink/Ink.swift"
    source.parent.mkdir(parents=True)
    template = """
        public struct Dot{} {{ {} var size: Int; package var {}: Int }}
        public enum End {{ case round{} }}
        public protocol Pad {{ {} }}
        """
    source.write_text(template.format(": Hashable", "public", "cache", "", ""))
    release(tmp_path)
    check = [ROOT / "Tools/check_api.py", "1.0.0"]

    source.write_text(template.format(": Hashable, Sendable", "public", "renamed", "", ""))
    call(*check, cwd=tmp_path)

    source.write_text(template.format("", "package", "cache", ", flat", "func clear()"))
    result = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    for name in ["Dot.size", "Dot: conforms to Swift.Hashable", "End.flat", "Pad.clear()"]:
        assert name in result.stdout

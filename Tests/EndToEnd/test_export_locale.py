"""Exports do not depend on the locale."""

import os
import subprocess

from command_line import succeed

TRACE = b"stroke,t,x,y,pressure\n0,0,1.5,2.25,\n0,8,20.5,9.75,\n"


def test_svg_is_the_same_where_the_decimal_mark_is_a_comma(tmp_path):
    name = "de_DE.UTF-8"
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / name], check=True)
    german = {"PATH": os.defpath, "LOCPATH": str(tmp_path), "LC_ALL": name}
    assert subprocess.check_output(["locale", "decimal_point"], env=german) == b",\n"
    trace = tmp_path / "line.csv"
    trace.write_bytes(TRACE)
    command = ["convert", trace, "-o", "-", "--format", "svg"]
    assert succeed(*command, env=german) == succeed(*command)

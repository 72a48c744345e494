"""Checks every XML file of a folder against GİB's XSD and Schematron, and prints {file: [finding]} as JSON.

Usage: validate.py GIB_FILES FOLDER. Needs Debian's python3-lxml and libsaxonhe-java.
"""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from lxml import etree, isoschematron

SCH = "{http://purl.oclc.org/dsdl/schematron}"
SAXON = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", "/usr/share/java/Saxon-HE.jar"]

gib, folder = map(Path, sys.argv[1:])


@cache
def schema_of(root):
    return etree.XMLSchema(file=str(gib / f"xsd/maindoc/UBL-{root}-2.1.xsd"))


def schema_findings(file):
    document = etree.parse(str(file))
    schema = schema_of(etree.QName(document.getroot()).localname)
    schema.validate(document)
    return [f"XSD: {error.message}" for error in schema.error_log]


def compile_rules():
    rules = isoschematron.iso_dsdl_include(etree.parse(str(gib / "schematron/UBL-TR_Main_Schematron.xml")))
    root = rules.getroot()
    # GİB uses this prefix without declaring it, and leaves its general rules outside any pattern.
    root.insert(0, etree.Element(SCH + "ns", prefix="xs", uri="http://www.w3.org/2001/XMLSchema"))
    general = root.findall(SCH + "rule")
    etree.SubElement(root, SCH + "pattern", id="general").extend(general)
    # The caller is meant to say which system a document is for; reading it from the profile lets one run serve both.
    system = "if (/*/cbc:ProfileID = 'EARSIVFATURA') then 'earchive' else 'efatura'"
    root.find(SCH + "let[@name='type']").set("value", system)
    return isoschematron.iso_svrl_for_xslt1(rules)


findings = {file.name: schema_findings(file) for file in folder.glob("*.xml")}
with tempfile.TemporaryDirectory() as scratch:
    stylesheet, reports = Path(scratch, "rules.xsl"), Path(scratch, "reports")
    compile_rules().write(str(stylesheet), encoding="utf-8")
    reports.mkdir()
    transform = ["net.sf.saxon.Transform", f"-s:{folder}", f"-xsl:{stylesheet}", f"-o:{reports}"]
    subprocess.run(SAXON + transform, check=True)
    for name, found in findings.items():
        report = etree.parse(str(reports / name))
        if report.find("{*}fired-rule") is None:
            found.append("Schematron: no rule applied")
        found.extend("Schematron: " + "".join(failed.itertext()).strip() for failed in report.iter("{*}failed-assert"))
print(json.dumps(findings))

"""Checks every XML file of a folder against GİB's XSD and Schematron, runs its own display stylesheet,
and prints {file: [finding]} as JSON.

Usage: validate.py GIB_FILES FOLDER. Needs Debian's python3-lxml and libsaxonhe-java.
"""

import base64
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


def display_findings(file):
    document = etree.parse(str(file))
    embedded = base64.b64decode(document.findtext(".//{*}EmbeddedDocumentBinaryObject"))
    display = etree.XSLT(etree.fromstring(embedded), access_control=etree.XSLTAccessControl.DENY_ALL)
    page = "".join(display(document).getroot().itertext())
    expected = [document.findtext("{*}ID"), document.findtext("{*}UUID")]
    if payable := document.findtext(".//{*}PayableAmount"):
        whole, fraction = payable.split(".")
        expected.append("Ödenecek tutar" + f"{int(whole):,}".replace(",", ".") + "," + fraction)
    return [f"Display: {text} is not shown" for text in expected if text not in page]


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


findings = {file.name: schema_findings(file) + display_findings(file) for file in folder.glob("*.xml")}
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

"""Nibline warns exactly when pyHanko finds that a certification is broken."""

import io
from datetime import UTC, datetime, timedelta

import pytest
from asn1crypto import keys, x509
from cryptography import x509 as builder
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from documents import forced, letter_l, objects_of, sign
from forms import form, metadata, widget
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign import fields, signers, validation
from pyhanko_certvalidator import ValidationContext
from pyhanko_certvalidator.registry import SimpleCertificateStore


@pytest.fixture(scope="module")
def signer():
    """With a certificate that lasts as long as the tests."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = builder.Name.from_rfc4514_string("CN=Test")
    now, day = datetime.now(UTC), timedelta(days=1)
    draft = builder.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    der = serialization.Encoding.DER
    certificate = x509.Certificate.load(draft.sign(key, hashes.SHA256()).public_bytes(der))
    secret = key.private_bytes(der, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return signers.SimpleSigner(
        certificate, keys.PrivateKeyInfo.load(secret), SimpleCertificateStore()
    )


def certify(path, level, signer):
    data = form(
        widget("name"),
        widget("agree", box=(20, 60, 30, 70), kind="Btn"),
        metadata(">"),
        catalog="/Metadata 6 0 R",
    )
    wishes = signers.PdfSignatureMetadata(
        "seal", certify=True, docmdp_permissions=fields.MDPPerm(level)
    )
    writer = IncrementalPdfFileWriter(io.BytesIO(data))
    path.write_bytes(signers.sign_pdf(writer, wishes, signer).read())


def verdict(path, signer):
    (seal,) = PdfFileReader(io.BytesIO(path.read_bytes())).embedded_signatures
    status = validation.validate_pdf_signature(seal, ValidationContext([signer.signing_cert]))
    assert status.intact
    assert status.valid
    return status


@pytest.mark.parametrize("level", [1, 2, 3])
def test_filling(tmp_path, signer, level):
    source, output = tmp_path / "in.pdf", tmp_path / "out.pdf"
    certify(source, level, signer)
    warnings = forced("sign", source, "--field=name=Zoë 山田", "--field=agree=true", "-o", output)
    assert verdict(output, signer).docmdp_ok == (not warnings) == (level > 1)


@pytest.mark.parametrize("level", [1, 2])
def test_ink_where_it_is_not_allowed(tmp_path, signer, level):
    source, output = tmp_path / "in.pdf", tmp_path / "out.pdf"
    certify(source, level, signer)
    (warning,) = sign(source, letter_l(tmp_path), output, at="30,140", check=forced)
    assert "breaks the certification" in warning
    assert not verdict(output, signer).docmdp_ok


def test_ink_where_annotations_are_allowed(tmp_path, signer):
    """pyHanko has no rule for annotations, so this holds the page itself against the original."""
    source, output = tmp_path / "in.pdf", tmp_path / "out.pdf"
    certify(source, 3, signer)
    sign(source, letter_l(tmp_path), output, at="30,140")
    verdict(output, signer)
    before, after = (objects_of(path)["qpdf"][1]["obj:7 0 R"]["value"] for path in (source, output))
    assert after.pop("/Annots")[:-1] == before.pop("/Annots")
    assert after == before

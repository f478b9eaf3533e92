from dataclasses import replace

import pytest

from exports.identity import Identity
from exports.pdf.signatures import inspect
from exports.pdf.signing_setup import SigningSetup
from models.rules.errors import BadInput, UnusableFile
from tests.exports.pdf.authorities import PIN, SoftTokens
from tests.exports.pdf.samples import DAY, authority, issue, owner, signed_by
from tests.outside import assert_pdfsig_valid


@pytest.fixture
def tokens(tmp_path, monkeypatch):
    made = SoftTokens(tmp_path, monkeypatch)
    made.make("card")
    return made


@pytest.mark.parametrize("kind", ["rsa", "ecdsa"])
def test_a_token_signs_with_the_chain_that_it_holds(tokens, kind):
    root = authority("Company root")
    tokens.put(
        "card", "signing", issue("Compliance", authority("Office", root), key=owner().key if kind == "rsa" else None)
    )
    signatory = SigningSetup(token_driver=tokens.driver).unlock(PIN)
    assert PIN not in repr(signatory)
    pdf = signed_by(signatory)
    assert inspect(pdf, [root.certificate]).ok
    assert_pdfsig_valid(pdf)


def test_nothing_is_guessed_among_tokens_and_certificates(tokens):
    setup = SigningSetup(token_driver=tokens.driver)
    with pytest.raises(UnusableFile, match="no certificate together with its key"):
        setup.unlock(PIN)
    tokens.put("card", "old", issue("Before", start=-9 * DAY, end=-2 * DAY))
    tokens.put("card", "new", issue("Now"))
    assert setup.unlock(PIN).identity.name == "Now"
    with pytest.raises(UnusableFile, match="expired on"):
        replace(setup, token_certificate="old").unlock(PIN)
    tokens.put("card", "seal", issue("Company seal"))
    with pytest.raises(BadInput, match=r"several certificates\. Choose one of “new”, “seal”"):
        setup.unlock(PIN)
    tokens.make("spare")
    with pytest.raises(BadInput, match=r"several tokens\. Choose one of “card”, “spare”"):
        setup.unlock(PIN)
    assert replace(setup, token="card", token_certificate="seal").unlock(PIN).identity.name == "Company seal"


def test_a_wrong_pin_driver_or_key_is_explained(tokens, tmp_path):
    tokens.put("card", "mixed up", Identity(issue("One").key, issue("Another").certificate))
    setup = SigningSetup(token_driver=tokens.driver)
    with pytest.raises(BadInput, match="PIN is wrong"):
        setup.unlock("000000")
    with pytest.raises(UnusableFile, match="does not belong to the certificate"):
        signed_by(setup.unlock(PIN))
    for name, words in (("none.so", "does not exist"), ("softhsm2.conf", "cannot be used as a PKCS#11 driver")):
        with pytest.raises(UnusableFile, match=words):
            SigningSetup(token_driver=tmp_path / name).unlock(PIN)


def test_a_token_that_was_pulled_out_is_explained(tokens, tmp_path):
    tokens.put("card", "signing", issue("Compliance"))
    signatory = SigningSetup(token_driver=tokens.driver).unlock(PIN)
    next((tmp_path / "tokens").iterdir()).rename(tmp_path / "in the drawer")
    with pytest.raises(UnusableFile, match="No token was found"):
        signed_by(signatory)

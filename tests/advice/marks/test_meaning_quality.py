"""The shipped weights keep to the documented figures for the parse, senses and idioms."""

import pytest

from plainer_lab.corpora.magpie import read_magpie
from plainer_lab.corpora.onestop import read_articles
from plainer_lab.corpora.sense_tagged import read_senseval
from plainer_lab.corpora.treebank import read_trees
from plainer_lab.evaluate import idioms, senses, text

pytestmark = pytest.mark.quality


def test_parse(parser, corpora):
    assert text.attachment(parser, read_trees(corpora, "test")) >= 0.90


def test_senses(engine, corpora):
    assert senses.accuracy(engine, read_senseval(corpora, ["senseval2", "senseval3"])) >= 0.71


def test_idioms(engine, corpora):
    figurative, literal = idioms.shares_marked(engine, read_magpie(corpora, "test"))
    assert figurative >= 0.90
    assert literal <= 0.11


def test_marks_have_plain_definitions(engine, corpora):
    assert senses.plainly_defined(engine, [each.advanced for each in read_articles(corpora, "test")]) >= 0.90

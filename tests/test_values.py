import copy
import json
import pickle
from dataclasses import asdict


def test_an_analysis_is_plain_data_to_a_script(engine):
    text = "The council commenced an arduous task. It was finished by May."
    record = json.loads(json.dumps(asdict(engine.analyze(text))))
    assert [each["start"] for each in record["sentences"]] == [0, 39]
    for copied in (pickle.loads(pickle.dumps(engine.analyze(text))), copy.deepcopy(engine.analyze(text))):
        assert copied == engine.analyze(text)
        assert isinstance(copied.sentences, tuple)

def test_an_export_that_fails_its_check_says_so(hands, tmp_path, monkeypatch):
    hands.paste("They will mitigate the damage.")
    hands.type(" Soon.")
    hands.window.exports.write(tmp_path / "good.docx")
    assert hands.messages == f"Exported to {tmp_path / 'good.docx'}."
    monkeypatch.setattr("plainer.formats.word.new_words.NewWords.runs", lambda *_: [])
    hands.window.exports.write(tmp_path / "bad.docx")
    assert "Check it in Word before you send it." in hands.messages
    assert (tmp_path / "bad.docx").exists()

"""The probes in tests/sim/probes.py hold msgpack's encodings and errors to the firmware's."""


def test_a_small_number_is_one_byte_on_a_pygamer(run, capsys):
    code = """
        import io
        import msgpack

        out = io.BytesIO()
        msgpack.pack(5, out)
        print(out.getvalue())
    """
    run(code, board="pygamer")
    assert capsys.readouterr().out == "b'\\x05'\n"

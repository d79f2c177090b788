"""What a board runs at power-on, and between one run and the next."""

import pytest

from carom_sim.language.crash import CrashError
from carom_tools.cli import main
from carom_tools.drive.contents import write_folder

ORDER = ["code.txt", "code.py", "main.py", "main.txt", "code.py.txt", "MAIN.PY.TXT"]
REMOUNT = "import storage\nstorage.remount('/', False)"


@pytest.mark.parametrize("first", range(len(ORDER)))
def test_the_start_up_file_is_chosen_in_the_boards_order(tmp_path, capsys, first):
    source = "import carom\nprint({!r})"
    write_folder({name: source.format(name).encode() for name in ORDER[first:]}, tmp_path)
    assert main(["play", str(tmp_path), "--headless"]) == 0
    assert capsys.readouterr().out == f"{ORDER[first]}\n"


def test_a_test_can_start_a_folder_that_has_only_main_py(handheld, tmp_path):
    (tmp_path / "main.py").write_text("file = __file__")
    device = handheld(tmp_path)
    device.advance()
    assert device.modules["__main__"].file == "main.py"


def test_a_lib_folder_in_capitals_is_found_beside_caroms_libraries(handheld, tmp_path):
    write_folder(
        {"code.py": b"import carom\nfrom tool import n", "LIB/tool.py": b"n = 7"}, tmp_path
    )
    device = handheld(tmp_path)
    device.advance()
    assert device.modules["__main__"].n == 7


def test_boot_py_runs_first_and_leaves_no_module_or_pin_behind(run, capsys):
    take_pin = "import board, digitalio, tool\npin = digitalio.DigitalInOut(board.D2)\n"
    files = {"boot.py": take_pin + "print('boot')", "tool.py": "print('tool')"}
    run(take_pin + "print('code')", files)
    assert capsys.readouterr().out.split() == ["tool", "boot", "tool", "code"]


def test_the_program_runs_after_boot_py_has_crashed(run, capsys):
    assert run("ran = True", {"boot.py": "1 // 0"}).ran
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "printed"),
    [("supervisor.reload", "boot code code"), ("microcontroller.reset", "boot code boot code")],
)
def test_boot_py_runs_again_after_a_reset_but_not_after_a_reload(run, capsys, call, printed):
    code = f"""
        import microcontroller, supervisor
        print("code")
        if microcontroller.nvm[0] != 7:
            microcontroller.nvm[0] = 7
            {call}()
    """
    run(code, {"boot.py": "print('boot')"}, frames=30)
    assert capsys.readouterr().out.split() == printed.split()


def test_a_menu_can_start_another_file_and_comes_back_when_that_crashes(run, capsys):
    menu = """
        import supervisor
        why = supervisor.get_previous_traceback()
        if why is None:
            supervisor.set_next_code_file("go.py", working_directory="games", reload_on_error=True)
            supervisor.reload()
    """
    game = "print(open('name.txt').read())\nraise KeyError"
    main_module = run(menu, {"games/go.py": game, "games/name.txt": "Go"}, frames=5)
    assert main_module.why.endswith("KeyError")
    assert capsys.readouterr().out == "Go\n"


@pytest.mark.parametrize("boot_py", [REMOUNT, "import storage\nstorage.disable_usb_drive()"])
def test_boot_py_can_let_the_program_write_to_a_copy_of_its_folder(handheld, program, boot_py):
    code = """
        import os
        os.mkdir("saves")
        with open("saves/new", "w") as file:
            file.write("1")
        with open("saves/new", "ab") as file:
            file.write(b"2")
        os.rename("saves/new", "best.txt")
        os.rmdir("saves")
        best, names = open("BEST.TXT").read(), os.listdir()
    """
    folder = program(code, {"boot.py": boot_py, "best.txt": "0"})
    device = handheld(folder)
    device.advance()
    assert device.modules["__main__"].best == "12"
    assert device.modules["__main__"].names == ["best.txt", "boot.py", "code.py"]
    assert (folder / "best.txt").read_text() == "0"


def test_boot_py_may_write_though_the_program_may_not(run):
    with pytest.raises(CrashError, match="Read-only"):
        run("open(open('note').read(), 'w')", {"boot.py": "open('note', 'w').write('x')"})


def test_a_program_that_writes_without_end_fills_only_the_boards_drive(run):
    code = "file = open('log', 'wb')\nwhile True:\n    file.write(bytes(100_000))"
    with pytest.raises(CrashError, match="No space left"):
        run(code, {"boot.py": REMOUNT})

from check_installs import wheel_faults

TRACKED = ["santa_maria_burgundy/core/rng.py", "resources/nets/burgundy.npz"]
SOURCE = "santa_maria_burgundy/core/rng.py"
NET = "santa_maria_burgundy/resources/nets/burgundy.npz"
EXTENSION = "santa_maria_burgundy/core/rng.cpython-311-x86_64-linux-gnu.so"
COMPILED = ["santa_maria_burgundy/core/rng"]


def test_a_whole_wheel_has_no_faults():
    names = [SOURCE, NET, EXTENSION, "santa_maria_burgundy-1.0.dist-info/RECORD"]
    assert wheel_faults(names, TRACKED, COMPILED) == []


def test_missing_resources_and_extensions_are_named():
    assert wheel_faults([SOURCE], TRACKED, COMPILED) == [
        "missing: santa_maria_burgundy/core/rng.so",
        f"missing: {NET}",
    ]


def test_stray_files_and_extensions_in_a_pure_wheel_are_named():
    assert wheel_faults([SOURCE, NET, EXTENSION, f"{SOURCE}.orig"], TRACKED, []) == [
        f"stray: {SOURCE}.orig",
        "stray: santa_maria_burgundy/core/rng.so",
    ]

import argparse
import faulthandler
import os
import sys
import tempfile

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main():
    # Not at the top: each bot's process imports this module again, and needs no Qt.
    from santa_maria_burgundy.core.registry import GAME_IDS
    from santa_maria_burgundy.storage.folders import HOME_VARIABLE
    from tests.soak.run import soak

    parser = argparse.ArgumentParser(description="Random mouse and key events against the window.")
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        report = soak(
            options.game, options.events, options.seed, lambda line: print(line, flush=True)
        )
    print(*(f"{what}: {count}" for what, count in sorted(report.done.items())), sep="\n")
    print(f"memory growth: {report.growth_mb:.1f} MB")
    print("\n".join(report.faults) or "no faults")
    return bool(report.faults)


if __name__ == "__main__":
    sys.exit(main())

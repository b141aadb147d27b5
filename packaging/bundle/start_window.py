import sys

from santa_maria_burgundy.cli.main import windowed

sys.exit(windowed())

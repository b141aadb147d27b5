"""`python -m santa_maria_burgundy`"""

import sys

from santa_maria_burgundy.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

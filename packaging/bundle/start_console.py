import sys

from santa_maria_burgundy.cli.main import main

sys.exit(main())

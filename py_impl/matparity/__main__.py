import sys

from matparity.cli import main

sys.exit(main())

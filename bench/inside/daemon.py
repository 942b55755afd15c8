"""The installed `bongobox` command, unchanged, with a hand on its mock pin."""

from bench.inside import hand
from device.cli.main import main

hand.reach_in()
raise SystemExit(main())

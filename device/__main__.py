"""Lets `python -m device` stand for the `bongobox` command."""

from device.cli.main import main

raise SystemExit(main())

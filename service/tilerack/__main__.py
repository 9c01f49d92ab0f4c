from tilerack.cli import main

raise SystemExit(main())
